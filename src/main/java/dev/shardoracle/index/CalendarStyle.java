package dev.shardoracle.index;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_YEAR;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoField.YEAR_OF_ERA;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.temporal.WeekFields;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Dates written with years, months and days, by way of {@code java.time}. */
record CalendarStyle(
    DateTimeFormatter printer, DateTimeFormatter parser, DateTimeFormatter lateParser)
    implements DateStyle {

  static CalendarStyle of(DateTimeFormatter printer, DateTimeFormatter parser) {
    DateTimeFormatterBuilder late = new DateTimeFormatterBuilder().append(parser);
    // Rounding up fills in the first month and day, but the last time of day.
    if (parser.toString().contains(DAY_OF_YEAR.toString())) {
      late.parseDefaulting(DAY_OF_YEAR, 1);
    } else {
      late.parseDefaulting(MONTH_OF_YEAR, 1).parseDefaulting(DAY_OF_MONTH, 1);
    }
    for (ChronoField part :
        List.of(HOUR_OF_DAY, MINUTE_OF_HOUR, SECOND_OF_MINUTE, NANO_OF_SECOND)) {
      late.parseDefaulting(part, part.range().getMaximum());
    }
    return new CalendarStyle(printer, parser, late.toFormatter(Locale.ROOT));
  }

  @Override
  public String print(ZonedDateTime time) {
    return printer.format(time);
  }

  @Override
  public boolean reads(String text) {
    return read(parser, text) != null;
  }

  @Override
  public @Nullable Instant parse(String text, ZoneId zone, boolean roundUp) {
    TemporalAccessor parts = read(roundUp ? lateParser : parser, text);
    if (parts == null) {
      return null;
    }
    if (parts.isSupported(WeekFields.of(Locale.ROOT).weekBasedYear()) && !parts.isSupported(YEAR)) {
      throw Code.UNSUPPORTED.refuse(
          "Reading %s by week-based year (Y) is not modelled. For the calendar year, write yyyy.",
          Refusal.quote(text));
    }
    LocalTime time = parts.query(TemporalQueries.localTime());
    boolean hasYear = parts.isSupported(YEAR) || parts.isSupported(YEAR_OF_ERA);
    if (time == null && !hasYear && !parts.isSupported(MONTH_OF_YEAR)) {
      throw new DateTimeException("Neither a date nor a time");
    }
    return ZonedDateTime.of(
            date(parts, hasYear, time != null),
            requireNonNullElse(time, LocalTime.MIN),
            requireNonNullElse(parts.query(TemporalQueries.zone()), zone))
        .toInstant();
  }

  private static LocalDate date(TemporalAccessor parts, boolean hasYear, boolean hasTime) {
    int year = hasYear ? parts.get(parts.isSupported(YEAR) ? YEAR : YEAR_OF_ERA) : 1970;
    if (parts.isSupported(MONTH_OF_YEAR)) {
      int day = parts.isSupported(DAY_OF_MONTH) ? parts.get(DAY_OF_MONTH) : 1;
      return LocalDate.of(year, parts.get(MONTH_OF_YEAR), day);
    }
    if (hasYear && parts.isSupported(DAY_OF_YEAR)) {
      return LocalDate.ofYearDay(year, parts.get(DAY_OF_YEAR));
    }
    // With a time but no month, the cluster forgets the year.
    return LocalDate.of(hasTime ? 1970 : year, 1, 1);
  }

  private static @Nullable TemporalAccessor read(DateTimeFormatter formatter, String text) {
    ParsePosition position = new ParsePosition(0);
    Object parts = text.isEmpty() ? null : formatter.toFormat().parseObject(text, position);
    return position.getIndex() == text.length() ? (TemporalAccessor) parts : null;
  }
}
