package dev.shardoracle.index;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.math.BigDecimal;

/** Numbers as the cluster reads them into each numeric type. */
public final class Numbers {
  private static final int HALF_FRACTION_BITS = 10;
  private static final int HALF_LEAST_EXPONENT = -14;
  private static final double HALF_MOST = 65_504;
  private static final int LONGEST_NUMBER = 1000;

  private Numbers() {}

  /** Java's own reading, as on the cluster: it takes "NaN", " 1 " and even "1d". */
  public static double parseDouble(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException malformed) {
      throw notANumber(text);
    }
  }

  /** Rounded once, straight from the digits, where a cast of the double would round twice. */
  public static float parseFloat(String text) {
    try {
      return Float.parseFloat(text);
    } catch (NumberFormatException malformed) {
      throw notANumber(text);
    }
  }

  /** Every digit counts, and a fraction is cut off. */
  public static long parseLong(String text) {
    try {
      if (text.length() > LONGEST_NUMBER) {
        throw outOfRange(text, FieldType.LONG);
      }
      BigDecimal exact = new BigDecimal(text);
      // An exponent of a billion, either way, must not be multiplied out.
      double rough = Math.abs(exact.doubleValue());
      if (rough > 0x1p64) {
        throw outOfRange(text, FieldType.LONG);
      }
      return rough < 0.5 ? 0 : exact.toBigInteger().longValueExact();
    } catch (NumberFormatException malformed) {
      throw notANumber(text);
    } catch (ArithmeticException tooLarge) {
      throw outOfRange(text, FieldType.LONG);
    }
  }

  /** Whether a whole type reaches this far. */
  public static boolean fits(double value, FieldType type) {
    double least = (double) least(type);
    // Written so that NaN fits: the cluster's own check lets it through, to be cast to 0.
    return !(value < least || value > -least - 1);
  }

  /** The least value of a whole type. */
  public static long least(FieldType type) {
    return switch (type) {
      case BYTE -> Byte.MIN_VALUE;
      case SHORT -> Short.MIN_VALUE;
      case INTEGER -> Integer.MIN_VALUE;
      default -> Long.MIN_VALUE;
    };
  }

  /**
   * What a floating type stores of a value that was read at its width, a half_float's as a float.
   */
  public static double stored(double value, FieldType type) {
    double stored = type == FieldType.HALF_FLOAT ? toHalf(value) : value;
    if (!Double.isFinite(stored)) {
      throw outOfRange(value, type);
    }
    return stored;
  }

  /** The nearest half_float, ties to even. */
  public static double toHalf(double value) {
    int exponent = Math.max(Math.getExponent(value), HALF_LEAST_EXPONENT) - HALF_FRACTION_BITS;
    double rounded = Math.scalb(Math.rint(Math.scalb(value, -exponent)), exponent);
    return Math.abs(rounded) > HALF_MOST ? Double.POSITIVE_INFINITY : rounded;
  }

  public static Refusal outOfRange(Object value, FieldType type) {
    return Code.INVALID_VALUE.refuse(
        "%s is out of range for type %s. Give a finite value that fits, or map a wider type.",
        Refusal.quote(value), type.label());
  }

  public static Refusal notANumber(String text) {
    return Code.INVALID_VALUE.refuse("%s is not a number. Give a number.", Refusal.quote(text));
  }
}
