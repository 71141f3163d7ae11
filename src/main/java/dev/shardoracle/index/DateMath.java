package dev.shardoracle.index;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A date in a request, perhaps followed by steps and roundings: {@code 2024-01-31||+1M/d}. */
final class DateMath {
  private static final Pattern STEP = Pattern.compile("(?:([-+])(\\d*)|/(?:0*1)?)([yMwdhHms])");

  private DateMath() {}

  static long parse(String text, DateFormat format, ZoneId zone, boolean roundUp) {
    if (text.startsWith("now")) {
      throw Code.UNSUPPORTED.refuse(
          "%s depends on the cluster's clock, which is not modelled. Put a date in place of now, as in 2024-01-31||-1d/d.",
          Refusal.quote(text));
    }
    int bars = text.indexOf("||");
    try {
      if (bars < 0) {
        return DateFormat.millis(format.parse(text, zone, roundUp));
      }
      ZonedDateTime time = format.parse(text.substring(0, bars), zone, false).atZone(zone);
      Matcher step = STEP.matcher(text);
      for (int at = bars + 2; at < text.length(); at = step.end()) {
        if (!step.region(at, text.length()).lookingAt()) {
          throw Code.INVALID_VALUE.refuse(
              "%s is not date math. After || give steps such as +1d, -2M or /h.",
              Refusal.quote(text));
        }
        time = apply(step, time, roundUp);
      }
      return DateFormat.millis(time.toInstant());
    } catch (DateTimeException | ArithmeticException | NumberFormatException outOfRange) {
      throw Code.INVALID_VALUE.refuse(
          "%s is past the range of dates. Give a nearer one.", Refusal.quote(text));
    }
  }

  private static ZonedDateTime apply(Matcher step, ZonedDateTime time, boolean roundUp) {
    ChronoUnit unit =
        switch (step.group(3)) {
          case "y" -> ChronoUnit.YEARS;
          case "M" -> ChronoUnit.MONTHS;
          case "w" -> ChronoUnit.WEEKS;
          case "d" -> ChronoUnit.DAYS;
          case "m" -> ChronoUnit.MINUTES;
          case "s" -> ChronoUnit.SECONDS;
          default -> ChronoUnit.HOURS;
        };
    if (step.group(1) != null) {
      long count = step.group(2).isEmpty() ? 1 : Integer.parseInt(step.group(2));
      return time.plus(step.group(1).equals("-") ? -count : count, unit);
    }
    ZonedDateTime floor =
        switch (unit) {
          case YEARS -> time.withDayOfYear(1).with(LocalTime.MIN);
          case MONTHS -> time.withDayOfMonth(1).with(LocalTime.MIN);
          case WEEKS ->
              time.with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY)).with(LocalTime.MIN);
          default -> time.truncatedTo(unit);
        };
    return roundUp ? floor.plus(1, unit).minus(Duration.ofMillis(1)) : floor;
  }
}
