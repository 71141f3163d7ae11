package dev.shardoracle.input.dsl;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Source;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Index;
import dev.shardoracle.input.Fields;
import dev.shardoracle.query.Query;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One aggregation's options, and what the readers of all kinds need of them.
 *
 * @param depth 0 at the top level
 * @param fields gathers the fields that must be loaded
 */
record Definition(String type, Fields options, int depth, Set<String> fields) {
  /** The same aggregation, for an object among its options. */
  Definition within(String name) {
    return new Definition(type, options.object(name), depth, fields);
  }

  /**
   * Reads {@code field}, {@code missing} and, if they are among {@code others}, {@code format} and
   * {@code time_zone}. Refuses any option that is not among {@code others}.
   */
  Function<Index, Source> source(FieldType unmapped, String... others) {
    List<String> known = new ArrayList<>(List.of("field", "missing"));
    known.addAll(List.of(others));
    options.unsupported("script", "value_type").allow(known);
    String field = options.requiredString("field");
    if (field.matches("_(id|index|routing|seq_no|version|doc_count|ignored|source|field_names)")) {
      throw Code.UNSUPPORTED.refuse(
          "%s is the metadata field %s, which is not modelled here. Copy it into the source.",
          options.pathOf("field"), Refusal.quote(field));
    }
    fields.add(field);
    JsonNode value = options.get("missing");
    String missing = value == null ? null : text(value, options.pathOf("missing"));
    String format = options.string("format");
    ZoneId zone = options.has("time_zone") ? zone() : null;
    return index -> new Source(index, field, unmapped, missing, format, zone);
  }

  /** As {@link #source}, for an aggregation that takes no keywords. */
  Function<Index, Source> numbers(FieldType unmapped, String... others) {
    return source(unmapped, others).andThen(source -> source.requireNumbers(type));
  }

  Query query(JsonNode node, String path) {
    Query query = QueryReader.read(node, path);
    query.addFields(fields);
    return query;
  }

  ZoneId zone() {
    JsonNode zone = options.get("time_zone");
    try {
      if (zone == null) {
        return ZoneOffset.UTC;
      }
      return zone.isInt()
          ? ZoneOffset.ofHours(zone.intValue())
          : ZoneId.of(options.requiredString("time_zone"));
    } catch (DateTimeException unknown) {
      throw Fields.wrong(
          options.pathOf("time_zone"),
          requireNonNull(zone),
          "a zone such as Europe/Berlin or -05:00");
    }
  }

  /** One of some words, or null. */
  @Nullable String choice(String name, String... words) {
    String word = options.string(name);
    if (word != null && !List.of(words).contains(word)) {
      throw Fields.wrong(options.pathOf(name), options.required(name), String.join(" or ", words));
    }
    return word;
  }

  /** A string, number or boolean as text, which the field's format will read. */
  static String text(JsonNode value, String path) {
    return value.isFloatingPointNumber()
        ? Double.toString(Fields.number(value, path))
        : Fields.string(value, path);
  }
}
