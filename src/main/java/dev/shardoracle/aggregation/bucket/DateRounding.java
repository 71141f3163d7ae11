package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.refusal.Code;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Rounds instants down to the start of a calendar or fixed interval, on a zone's wall clock. */
public final class DateRounding {
  /** Instants and intervals past about 100,000 years are refused, so that nothing overflows. */
  public static final long FARTHEST = 3_000_000_000_000_000L;

  private static final long DAY_MILLIS = 86_400_000;

  /** A calendar interval. It is so many milliseconds on the wall clock, or so many months. */
  public enum Unit {
    SECOND("1s", 1000, 0),
    MINUTE("1m", 60_000, 0),
    HOUR("1h", 3_600_000, 0),
    DAY("1d", DAY_MILLIS, 0),
    WEEK("1w", 7 * DAY_MILLIS, 0),
    MONTH("1M", 0, 1),
    QUARTER("1q", 0, 3),
    YEAR("1y", 0, 12);

    private final String shortName;
    private final long millis;
    private final int months;

    Unit(String shortName, long millis, int months) {
      this.shortName = shortName;
      this.millis = millis;
      this.months = months;
    }

    public List<String> spellings() {
      return List.of(name().toLowerCase(Locale.ROOT), shortName);
    }
  }

  /** A stretch between two clock changes, and the offset that held before it. */
  private record Period(long start, long end, long offset, long offsetBefore) {}

  private final @Nullable Unit unit;
  private final long millis;
  private final ZoneId zone;

  /** The zone's rules cost far more to ask than this does. */
  private final NavigableMap<Long, Period> periods = new ConcurrentSkipListMap<>();

  private volatile Period recent = new Period(0, 0, 0, 0);

  private DateRounding(@Nullable Unit unit, long millis, ZoneId zone) {
    this.unit = unit;
    this.millis = millis;
    this.zone = zone;
  }

  public static DateRounding calendar(Unit unit, ZoneId zone) {
    return new DateRounding(unit, unit.millis, zone);
  }

  public static DateRounding fixed(long millis, ZoneId zone) {
    return new DateRounding(null, millis, zone);
  }

  long floor(long instant) {
    if (instant > FARTHEST || instant < -FARTHEST) {
      throw Code.UNSUPPORTED.refuse(
          "A date_histogram over the instant %d is not modelled. Keep dates within 90,000 years.",
          instant);
    }
    long time = instant;
    while (true) {
      Period period = periodOf(time);
      long local = floorLocal(time + period.offset());
      long start = local - period.offset();
      if (startsAtMidnight()) {
        return start - DAY_MILLIS > period.start() ? start : startOf(dayOf(local));
      }
      if (start >= period.start()) {
        return start;
      }
      // A fixed interval whose start the clock jumped over begins at the jump.
      if (unit == null && local - period.offsetBefore() >= period.start()) {
        return period.start();
      }
      time = period.start() - 1;
    }
  }

  /** The first start of an interval after this instant. */
  long next(long instant) {
    if (unit != null && startsAtMidnight()) {
      LocalDate first = dayOf(floorLocal(instant + periodOf(instant).offset()));
      return startOf(first.plusMonths(unit.months).plusDays(millis / DAY_MILLIS));
    }
    long current = unit == null ? floor(instant) : instant;
    long next = current;
    for (long probe = current + millis; next <= current; probe += millis) {
      next = floor(probe);
    }
    while (unit == null && floor(next - 1) > current) {
      next = floor(next - 1);
    }
    return next;
  }

  private boolean startsAtMidnight() {
    return unit != null && unit.compareTo(Unit.DAY) >= 0;
  }

  private long floorLocal(long local) {
    if (unit != null && unit.months > 0) {
      LocalDate day = dayOf(local);
      int month = (day.getMonthValue() - 1) / unit.months * unit.months + 1;
      return LocalDate.of(day.getYear(), month, 1).toEpochDay() * DAY_MILLIS;
    }
    // Weeks start on Monday, three days before 1970 did.
    long lead = unit == Unit.WEEK ? 3 * DAY_MILLIS : 0;
    return local - Math.floorMod(local + lead, millis);
  }

  private static LocalDate dayOf(long local) {
    return LocalDate.ofEpochDay(Math.floorDiv(local, DAY_MILLIS));
  }

  private long startOf(LocalDate day) {
    return day.atStartOfDay(zone).toInstant().toEpochMilli();
  }

  private Period periodOf(long instant) {
    Period period = recent;
    if (instant < period.start() || instant >= period.end()) {
      Map.Entry<Long, Period> known = periods.floorEntry(instant);
      period = known != null && instant < known.getValue().end() ? known.getValue() : find(instant);
      recent = period;
    }
    return period;
  }

  private Period find(long instant) {
    ZoneRules rules = zone.getRules();
    Instant time = Instant.ofEpochMilli(instant);
    ZoneOffsetTransition before = rules.previousTransition(time.plusMillis(1));
    ZoneOffsetTransition after = rules.nextTransition(time);
    Period period =
        new Period(
            before == null ? Long.MIN_VALUE : before.getInstant().toEpochMilli(),
            after == null ? Long.MAX_VALUE : after.getInstant().toEpochMilli(),
            rules.getOffset(time).getTotalSeconds() * 1000L,
            before == null ? 0 : before.getOffsetBefore().getTotalSeconds() * 1000L);
    if (periods.size() < 1000) {
      periods.put(period.start(), period);
    }
    return period;
  }
}
