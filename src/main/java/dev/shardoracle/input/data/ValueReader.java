package dev.shardoracle.input.data;

import dev.shardoracle.index.DateFormat;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Numbers;
import dev.shardoracle.index.ValueFormat;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import org.apache.lucene.util.NumericUtils;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads one JSON value as a field of a numeric, date or boolean type reads it on the cluster. */
final class ValueReader {
  private ValueReader() {}

  /** The current token, which is not null, in the form of {@link Column#raw}. */
  static long read(JsonParser parser, JsonToken token, Field field) {
    FieldType type = field.type();
    if (type == FieldType.DATE) {
      return date(parser, token, field.dateFormat());
    }
    if (token == JsonToken.VALUE_STRING) {
      if (!field.coerce()) {
        throw Code.INVALID_VALUE.refuse(
            "%s is a string, and coerce is off. Give a number.", Refusal.quote(parser.getString()));
      }
      return fromText(parser.getString(), field, field.coerce());
    }
    if (type == FieldType.BOOLEAN && token.isNumeric()) {
      return fromText(parser.getString(), field, false);
    }
    if (type == FieldType.BOOLEAN) {
      return token == JsonToken.VALUE_TRUE ? 1 : 0;
    }
    if (!token.isNumeric()) {
      throw Numbers.notANumber(parser.getString());
    }
    if (type.isFloating()) {
      return sortable(
          type == FieldType.DOUBLE ? parser.getDoubleValue() : parser.getFloatValue(), type);
    }
    return whole(parser, token, field);
  }

  static long fromText(String text, Field field, boolean coerce) {
    FieldType type = field.type();
    return switch (type) {
      case DATE -> field.dateFormat().parse(text);
      case BOOLEAN -> text.isEmpty() ? 0 : ValueFormat.BOOLEAN.parseLong(text, false);
      case DOUBLE -> sortable(Numbers.parseDouble(text), type);
      case FLOAT, HALF_FLOAT -> sortable(Numbers.parseFloat(text), type);
      default -> {
        long whole =
            type == FieldType.LONG
                ? Numbers.parseLong(text)
                : narrow(Numbers.parseDouble(text), type, type == FieldType.SHORT);
        yield coerce ? whole : unchanged(whole, Numbers.parseDouble(text));
      }
    };
  }

  private static long date(JsonParser parser, JsonToken token, DateFormat format) {
    long quick =
        token == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
            ? format.parseQuickly(parser.getLongValue())
            : format.parseQuickly(
                parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
    return quick != DateFormat.UNREAD ? quick : format.parse(parser.getString());
  }

  private static long whole(JsonParser parser, JsonToken token, Field field) {
    FieldType type = field.type();
    if (token == JsonToken.VALUE_NUMBER_FLOAT) {
      double value = parser.getDoubleValue();
      long whole = narrow(value, type, type == FieldType.LONG);
      return field.coerce() ? whole : unchanged(whole, value);
    }
    if (parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER) {
      throw Numbers.outOfRange(parser.getString(), type);
    }
    long value = parser.getLongValue();
    long least = Numbers.least(type);
    if (value < least || value > ~least) {
      throw Numbers.outOfRange(value, type);
    }
    return value;
  }

  /** Most types check an int's range, cut the fraction off, and only then check their own. */
  private static long narrow(double value, FieldType type, boolean checkedFirst) {
    if (!Numbers.fits(value, checkedFirst ? type : FieldType.INTEGER)
        || !Numbers.fits((double) (long) value, type)) {
      throw Numbers.outOfRange(value, type);
    }
    return (long) value;
  }

  private static long unchanged(long whole, double value) {
    if ((double) whole != value) {
      throw Code.INVALID_VALUE.refuse(
          "[%s] has a fraction, which is not coerced here. Give a whole number.", value);
    }
    return whole;
  }

  private static long sortable(double value, FieldType type) {
    return NumericUtils.doubleToSortableLong(Numbers.stored(value, type));
  }
}
