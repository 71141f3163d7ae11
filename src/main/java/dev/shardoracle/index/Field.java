package dev.shardoracle.index;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A mapped leaf field.
 *
 * @param name the full dotted path
 * @param dateFormat how a date field reads and prints
 * @param constant the one value of a {@code constant_keyword}
 * @param nullValue the text that an explicit null stands for
 * @param ignoreAbove the longest keyword that is indexed, in UTF-16 units
 */
public record Field(
    String name,
    FieldType type,
    DateFormat dateFormat,
    @Nullable String constant,
    @Nullable String nullValue,
    int ignoreAbove,
    boolean coerce) {

  /** A field with every option at its default. */
  public static Field of(String name, FieldType type) {
    return new Field(name, type, DateFormat.DEFAULT, null, null, Integer.MAX_VALUE, true);
  }

  /** The format of this field under a request's {@code format} and {@code time_zone}. */
  public ValueFormat format(@Nullable String pattern, @Nullable ZoneId zone) {
    if (type == FieldType.DATE) {
      return new ValueFormat.Dates(
          pattern == null ? dateFormat : DateFormat.of(pattern),
          requireNonNullElse(zone, ZoneOffset.UTC));
    }
    if (zone != null || (pattern != null && !type.isNumber())) {
      throw Code.INVALID_VALUE.refuse(
          "Field %s is of type %s, which takes no %s. Remove it.",
          Refusal.quote(name), type.label(), zone != null ? "time_zone" : "format");
    }
    if (type == FieldType.BOOLEAN) {
      return ValueFormat.BOOLEAN;
    }
    return pattern == null ? ValueFormat.RAW : new ValueFormat.Decimal(pattern);
  }

  /** Refuses a field that the cluster cannot sort or aggregate. */
  public Field requireDocValues() {
    if (type == FieldType.TEXT) {
      throw Code.INVALID_VALUE.refuse(
          "Field %s is text, which the cluster neither sorts nor aggregates. Use a keyword field, such as %s.",
          Refusal.quote(name), Refusal.quote(name + ".keyword"));
    }
    if (type == FieldType.CONSTANT_KEYWORD) {
      throw Code.UNSUPPORTED.refuse(
          "Field %s is a constant_keyword, for which the cluster sorts and aggregates the index's name in place of the value. Map it as a keyword.",
          Refusal.quote(name));
    }
    return this;
  }
}
