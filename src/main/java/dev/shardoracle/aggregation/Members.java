package dev.shardoracle.aggregation;

import dev.shardoracle.index.ValueFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members of one object in an answer, in order. Values may be null. */
public final class Members {
  private static final String AS_STRING = "_as_string";

  private final Map<String, Object> members = new LinkedHashMap<>();

  @SuppressWarnings("NullAway") // JSON's null is a value like any other.
  public Members put(String name, @Nullable Object value) {
    members.put(name, value);
    return this;
  }

  /** Adds a number, and unless the format is raw its {@code _as_string}, which is always text. */
  public Members put(String name, @Nullable Double value, ValueFormat format) {
    putBare(name, value, format);
    members.computeIfPresent(name + AS_STRING, (same, formatted) -> formatted.toString());
    return this;
  }

  /** The same as stats and ranges do it, where a boolean's {@code _as_string} is a bare boolean. */
  public Members putBare(String name, @Nullable Double value, ValueFormat format) {
    put(name, value);
    return value == null || format instanceof ValueFormat.Raw
        ? this
        : put(name + AS_STRING, format.formatDouble(value));
  }

  public Members putAll(Map<String, Object> others) {
    members.putAll(others);
    return this;
  }

  public Map<String, Object> map() {
    return members;
  }
}
