package dev.shardoracle.query;

import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Numbers;
import dev.shardoracle.index.ValueFormat;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;
import org.apache.lucene.util.NumericUtils;

/** Reads a query's values by the type of its field, as intervals of a column's raw values. */
final class Intervals {
  private Intervals() {}

  static Interval of(Query.Range range, Field field, Column column) {
    Interval interval = Interval.ALL;
    if (range.lower() != null) {
      interval = end(range.lower(), true, range, field, column);
    }
    return range.upper() == null
        ? interval
        : interval.and(end(range.upper(), false, range, field, column));
  }

  /** One value; but a date stands for all that it leaves unsaid, so 2024-01-31 is the whole day. */
  static Interval ofTerm(Object value, Field field, Column column) {
    Query.Bound exactly = new Query.Bound(value, true);
    if (field.type() == FieldType.HALF_FLOAT) {
      return Interval.only(
          NumericUtils.doubleToSortableLong(
              Numbers.stored(floating(value, field.type()), field.type())));
    }
    if (field.type().isWhole() && asDouble(value) % 1 != 0) {
      return Interval.NONE;
    }
    return of(new Query.Range(field.name(), exactly, exactly, null, null), field, column);
  }

  static Interval ofPrefix(String prefix, Column column) {
    BytesRefBuilder bytes = new BytesRefBuilder();
    bytes.copyChars(prefix);
    Interval from = keyword(bytes.get(), true, true, column);
    // No UTF-8 has this byte, so it sorts after every continuation of the prefix.
    bytes.append((byte) 0xff);
    return from.and(keyword(bytes.get(), false, false, column));
  }

  private static Interval end(
      Query.Bound bound, boolean lower, Query.Range range, Field field, Column column) {
    Object value = bound.value();
    FieldType type = field.type();
    boolean inclusive = bound.inclusive();
    long raw;
    if (type == FieldType.KEYWORD) {
      return keyword(new BytesRef(value.toString()), lower, inclusive, column);
    } else if (type == FieldType.DATE) {
      raw =
          field
              .format(range.format(), range.zone())
              .parseLong(value.toString(), lower != inclusive);
    } else if (type == FieldType.BOOLEAN) {
      raw = ValueFormat.BOOLEAN.parseLong(value.toString(), false);
    } else if (type.isFloating()) {
      raw = NumericUtils.doubleToSortableLong(floating(value, type));
    } else {
      raw = whole(value, type);
      double number = asDouble(value);
      // Cutting a fraction off moved the bound towards zero, which is into the range or out of it.
      inclusive = number % 1 == 0 ? inclusive : lower != (number > 0);
    }
    return lower ? Interval.from(raw, inclusive) : Interval.to(raw, inclusive);
  }

  private static Interval keyword(BytesRef term, boolean lower, boolean inclusive, Column column) {
    int ordinal = column.find(term);
    if (ordinal < 0) {
      return lower ? Interval.from(-ordinal - 1L, true) : Interval.to(-ordinal - 1L, false);
    }
    return lower ? Interval.from(ordinal, inclusive) : Interval.to(ordinal, inclusive);
  }

  /** A half_float's bounds keep a float's precision. */
  private static double floating(Object value, FieldType type) {
    double number;
    if (type == FieldType.DOUBLE) {
      number = asDouble(value);
    } else {
      number =
          value instanceof Number given ? given.floatValue() : Numbers.parseFloat(value.toString());
    }
    Numbers.stored(number, type);
    return number;
  }

  /** Queries on a byte or a short take any int. */
  private static long whole(Object value, FieldType type) {
    if (type == FieldType.LONG) {
      return Numbers.parseLong(value.toString());
    }
    double number = asDouble(value);
    if (Double.isNaN(number) || !Numbers.fits(number, FieldType.INTEGER)) {
      throw Numbers.outOfRange(value, FieldType.INTEGER);
    }
    return (long) number;
  }

  private static double asDouble(Object value) {
    return value instanceof Number number
        ? number.doubleValue()
        : Numbers.parseDouble(value.toString());
  }
}
