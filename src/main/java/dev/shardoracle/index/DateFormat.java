package dev.shardoracle.index;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mapping's or a request's date {@code format}: alternatives joined by {@code ||}. */
public final class DateFormat {
  public static final DateFormat DEFAULT =
      new DateFormat("strict_date_optional_time||epoch_millis");

  /** What the quick readers return when {@link #parse(String)} must decide. */
  public static final long UNREAD = Long.MIN_VALUE;

  private final String pattern;
  private final List<DateStyle> styles;
  private final FixedDates fixed;

  /** The least whole number that is surely read as milliseconds. */
  private final long leastMillis;

  private DateFormat(String pattern) {
    this.pattern = pattern;
    // A leading 8 once asked for java.time, and is still accepted.
    String plain = pattern.startsWith("8") ? pattern.substring(1) : pattern;
    List<String> names = List.of(plain.split("\\|\\|", -1));
    this.styles = names.stream().flatMap(name -> DateStyles.named(name).stream()).toList();
    this.fixed = new FixedDates(names);
    // By default, four digits are a year.
    long pastYears =
        plain.equals("strict_date_optional_time||epoch_millis") ? 10_000 : Long.MAX_VALUE;
    this.leastMillis = names.get(0).equals("epoch_millis") ? 0 : pastYears;
  }

  public static DateFormat of(String pattern) {
    return pattern.equals(DEFAULT.pattern) ? DEFAULT : new DateFormat(pattern);
  }

  public String pattern() {
    return pattern;
  }

  /** Prints by the first alternative. */
  public String print(long millis, ZoneId zone) {
    try {
      return styles.get(0).print(Instant.ofEpochMilli(millis).atZone(zone));
    } catch (DateTimeException unprintable) {
      throw Code.INVALID_VALUE.refuse(
          "The date %d cannot be printed as %s. Give another format.",
          millis, Refusal.quote(pattern));
    }
  }

  /** A document's date in milliseconds if it has a usual shape, else {@link #UNREAD}. */
  public long parseQuickly(char[] text, int offset, int length) {
    return fixed.parse(text, offset, length);
  }

  public long parseQuickly(long number) {
    return number >= leastMillis && number < Long.MAX_VALUE ? number : UNREAD;
  }

  /** A document's date, in milliseconds. */
  public long parse(String text) {
    return millis(parse(text, ZoneOffset.UTC, false));
  }

  /** A far date is clamped. It is easily had: by default, -561600000 reads as a year. */
  static long millis(Instant instant) {
    if (instant.isBefore(Instant.ofEpochMilli(Long.MIN_VALUE))) {
      return Long.MIN_VALUE;
    }
    return instant.isAfter(Instant.ofEpochMilli(Long.MAX_VALUE))
        ? Long.MAX_VALUE
        : instant.toEpochMilli();
  }

  /** With {@code roundUp}, the missing parts of the time of day are the last that they can be. */
  Instant parse(String text, ZoneId zone, boolean roundUp) {
    try {
      for (DateStyle style : styles) {
        Instant instant = style.parse(text, zone, roundUp);
        if (instant != null) {
          return instant;
        }
      }
    } catch (DateTimeException impossible) {
      throw unreadable(text);
    }
    throw unreadable(text);
  }

  /** Whether some alternative reads the text, which is all that date detection asks. */
  public boolean reads(String text) {
    return styles.stream().anyMatch(style -> style.reads(text));
  }

  private Refusal unreadable(String text) {
    return Code.INVALID_VALUE.refuse(
        "%s is not a date in the format %s. Correct the date or the format.",
        Refusal.quote(text), Refusal.quote(pattern));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DateFormat format && pattern.equals(format.pattern);
  }

  @Override
  public int hashCode() {
    return pattern.hashCode();
  }
}
