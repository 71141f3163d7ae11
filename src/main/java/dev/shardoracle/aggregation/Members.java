package dev.shardoracle.aggregation;

import dev.shardoracle.index.ValueFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members of one object in an answer, in order. Values may be null. */
public final class Members {
  private final Map<String, Object> members = new LinkedHashMap<>();

  @SuppressWarnings("NullAway") // JSON's null is a value like any other.
  public Members put(String name, @Nullable Object value) {
    members.put(name, value);
    return this;
  }

  /** Adds a number, and as the cluster does, its {@code _as_string} unless the format is raw. */
  public Members put(String name, @Nullable Double value, ValueFormat format) {
    return put(name, value).putAsString(name, value, format);
  }

  public Members putAsString(String name, @Nullable Double value, ValueFormat format) {
    return value == null || format instanceof ValueFormat.Raw
        ? this
        : put(name + "_as_string", format.formatDouble(value).toString());
  }

  public Members putAll(Map<String, Object> others) {
    members.putAll(others);
    return this;
  }

  public Map<String, Object> map() {
    return members;
  }
}
