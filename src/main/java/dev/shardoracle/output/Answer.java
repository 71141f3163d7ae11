package dev.shardoracle.output;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.routing.Target;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What an endpoint has to say, before a format is chosen. */
public final class Answer {
  private final Map<String, Object> members = new LinkedHashMap<>();
  private final Map<Format, Supplier<String>> documents = new EnumMap<>(Format.class);
  private @Nullable Table<?> table;

  /**
   * Adds a member of the JSON answer, unless it is null. Records are written in snake_case without
   * their null components, enums in lower case, and maps as they are.
   */
  public Answer put(String name, @Nullable Object value) {
    if (value != null) {
      members.put(name, value);
    }
    return this;
  }

  /** Adds the geometry in force, which other formats send as a header. */
  public Answer geometry(Target target) {
    return put("geometry", GeometryView.of(target));
  }

  /** The rows of the text, CSV and NDJSON formats. */
  public Answer table(Table<?> rows) {
    table = rows;
    return this;
  }

  /** Rows that are both a JSON member and the table. */
  public Answer rows(String name, Table<?> rows) {
    return put(name, rows).table(rows);
  }

  /** A whole document for one format: a picture, a script, or text that is no table. */
  public Answer document(Format format, Supplier<String> text) {
    documents.put(format, text);
    return this;
  }

  Map<String, Object> members() {
    return members;
  }

  Table<?> requiredTable() {
    return requireNonNull(table, "The endpoint offers a format that it has no table for");
  }

  @Nullable Supplier<String> documentFor(Format format) {
    return documents.get(format);
  }
}
