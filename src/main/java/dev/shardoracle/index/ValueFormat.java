package dev.shardoracle.index;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParseException;
import java.time.ZoneId;
import java.util.Locale;

/**
 * How values are printed in an answer and read from a request. Formatting gives a Long, Double,
 * Boolean or String; the cluster's {@code *_as_string} is its {@code toString()}, and is left out
 * under {@link #RAW}.
 */
public sealed interface ValueFormat {
  ValueFormat RAW = new Raw();
  ValueFormat BOOLEAN = new Booleans();

  Object formatLong(long value);

  Object formatDouble(double value);

  double parseDouble(String text, boolean roundUp);

  long parseLong(String text, boolean roundUp);

  private static long whole(double value, boolean roundUp) {
    return Math.round(roundUp ? Math.ceil(value) : Math.floor(value));
  }

  /** Numbers as themselves. */
  record Raw() implements ValueFormat {
    @Override
    public Object formatLong(long value) {
      return value;
    }

    @Override
    public Object formatDouble(double value) {
      return value;
    }

    @Override
    public double parseDouble(String text, boolean roundUp) {
      return Numbers.parseDouble(text);
    }

    @Override
    public long parseLong(String text, boolean roundUp) {
      try {
        return Long.parseLong(text);
      } catch (NumberFormatException notWhole) {
        return whole(Numbers.parseDouble(text), roundUp);
      }
    }
  }

  /** Zero as false, and all else as true. */
  record Booleans() implements ValueFormat {
    @Override
    public Object formatLong(long value) {
      return value != 0;
    }

    @Override
    public Object formatDouble(double value) {
      return value != 0;
    }

    @Override
    public double parseDouble(String text, boolean roundUp) {
      return (double) parseLong(text, roundUp);
    }

    @Override
    public long parseLong(String text, boolean roundUp) {
      return switch (text) {
        case "true" -> 1;
        case "false" -> 0;
        default ->
            throw Code.INVALID_VALUE.refuse(
                "%s is not a boolean. Give true or false.", Refusal.quote(text));
      };
    }
  }

  /** Milliseconds as dates. Parsing takes date math, such as {@code 2024-01-31||+1M/d}. */
  record Dates(DateFormat format, ZoneId zone) implements ValueFormat {
    @Override
    public Object formatLong(long value) {
      return format.print(value, zone);
    }

    @Override
    public Object formatDouble(double value) {
      return formatLong((long) value);
    }

    @Override
    public double parseDouble(String text, boolean roundUp) {
      return (double) parseLong(text, roundUp);
    }

    @Override
    public long parseLong(String text, boolean roundUp) {
      return DateMath.parse(text, format, zone, roundUp);
    }
  }

  /** Numbers under a pattern of {@link DecimalFormat}. */
  final class Decimal implements ValueFormat {
    private final DecimalFormat format;

    public Decimal(String pattern) {
      try {
        format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
      } catch (IllegalArgumentException malformed) {
        throw Code.INVALID_VALUE.refuse(
            "The format %s is not a number pattern. Give one such as 0.00.",
            Refusal.quote(pattern));
      }
    }

    @Override
    public synchronized Object formatLong(long value) {
      return format.format(value);
    }

    @Override
    public synchronized Object formatDouble(double value) {
      return Double.isNaN(value) ? "NaN" : format.format(value);
    }

    @Override
    public long parseLong(String text, boolean roundUp) {
      return whole(parseDouble(text, roundUp), roundUp);
    }

    @Override
    public synchronized double parseDouble(String text, boolean roundUp) {
      try {
        return format.parse(text).doubleValue();
      } catch (ParseException malformed) {
        throw Numbers.notANumber(text);
      }
    }
  }
}
