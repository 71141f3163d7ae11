package dev.shardoracle.index;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A count of seconds or milliseconds since 1970.
 *
 * @param scale the decimal places between a second and the unit: 0 or 3
 */
record EpochStyle(int scale) implements DateStyle {
  private static final int NANO_PLACES = 9;
  private static final Pattern NUMBER = Pattern.compile("(-?)(\\d{1,19})(?:\\.(\\d{0,9}))?");

  @Override
  public String print(ZonedDateTime time) {
    if (scale > 0) {
      return Long.toString(time.toInstant().toEpochMilli());
    }
    // The fraction counts forwards from the second, even before 1970.
    String fraction =
        BigDecimal.valueOf(time.getNano(), NANO_PLACES).stripTrailingZeros().toPlainString();
    return time.toEpochSecond() + fraction.substring(1);
  }

  @Override
  public boolean reads(String text) {
    return parse(text, ZoneOffset.UTC, false) != null;
  }

  @Override
  public @Nullable Instant parse(String text, ZoneId zone, boolean roundUp) {
    Matcher number = NUMBER.matcher(text);
    if (!number.matches()) {
      return null;
    }
    String fraction = requireNonNullElse(number.group(3), "");
    int places = NANO_PLACES - scale;
    BigInteger whole = new BigInteger(number.group(2));
    boolean negative = !number.group(1).isEmpty();
    if (fraction.length() > places
        || whole.bitLength() >= Long.SIZE
        || (negative && scale == 0 && whole.signum() == 0)) {
      return null;
    }
    long units = negative ? -whole.longValue() : whole.longValue();
    long nanos =
        Long.parseLong(
            fraction
                + (roundUp && fraction.isEmpty() ? "9" : "0").repeat(places - fraction.length()));
    Instant instant =
        scale == 0
            ? Instant.ofEpochSecond(units, nanos)
            : Instant.ofEpochMilli(units).plusNanos(negative ? -nanos : nanos);
    // The cluster moves even an epoch into the request's zone, as if it were a wall-clock time.
    return instant.atZone(ZoneOffset.UTC).withZoneSameLocal(zone).toInstant();
  }
}
