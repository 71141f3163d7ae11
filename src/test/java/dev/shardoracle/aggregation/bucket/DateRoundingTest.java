package dev.shardoracle.aggregation.bucket;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.opensearch.common.Rounding;
import org.opensearch.common.unit.TimeValue;

/** Against OpenSearch's own class, in every zone, around its clock changes. */
class DateRoundingTest {
  private static final long SEED = 20_240_331;
  private static final Map<DateRounding.Unit, Rounding.DateTimeUnit> UNITS =
      new TreeMap<>(
          Map.of(
              DateRounding.Unit.SECOND, Rounding.DateTimeUnit.SECOND_OF_MINUTE,
              DateRounding.Unit.MINUTE, Rounding.DateTimeUnit.MINUTES_OF_HOUR,
              DateRounding.Unit.HOUR, Rounding.DateTimeUnit.HOUR_OF_DAY,
              DateRounding.Unit.DAY, Rounding.DateTimeUnit.DAY_OF_MONTH,
              DateRounding.Unit.WEEK, Rounding.DateTimeUnit.WEEK_OF_WEEKYEAR,
              DateRounding.Unit.MONTH, Rounding.DateTimeUnit.MONTH_OF_YEAR,
              DateRounding.Unit.QUARTER, Rounding.DateTimeUnit.QUARTER_OF_YEAR,
              DateRounding.Unit.YEAR, Rounding.DateTimeUnit.YEAR_OF_CENTURY));

  private final Random random = new Random(SEED);
  private final List<String> mismatches = new ArrayList<>();

  @Test
  void roundsAndStepsAsOpenSearchDoes() {
    for (String id : new TreeSet<>(ZoneId.getAvailableZoneIds())) {
      ZoneId zone = ZoneId.of(id);
      UNITS.forEach(
          (ours, theirs) ->
              compare(zone, ours, DateRounding.calendar(ours, zone), Rounding.builder(theirs)));
      for (long minutes : List.of(7L, 30L, 60L, 90L, 720L, 1440L, 43_200L)) {
        compare(
            zone,
            minutes,
            DateRounding.fixed(minutes * 60_000, zone),
            Rounding.builder(TimeValue.timeValueMinutes(minutes)));
      }
    }
    assertThat(mismatches.stream().limit(12))
        .as("seed %d, %d in all", SEED, mismatches.size())
        .isEmpty();
  }

  private void compare(ZoneId zone, Object interval, DateRounding ours, Rounding.Builder builder) {
    Rounding rounding = builder.timeZone(zone).build();
    for (int trial = 0; trial < 8; trial++) {
      Instant some = Instant.ofEpochMilli(random.nextLong(0, 1_900_000_000_000L));
      ZoneOffsetTransition change = zone.getRules().nextTransition(some);
      long near = (change == null ? some : change.getInstant()).toEpochMilli();
      long instant =
          near + random.nextInt(-16, 16) * (trial < 6 ? 900_000L : 9_000_000L) - random.nextInt(2);
      long floor = rounding.prepare(instant, instant).round(instant);
      long next = rounding.prepare(floor, floor).nextRoundingValue(floor);
      if (ours.floor(instant) != floor || ours.next(floor) != next) {
        mismatches.add(
            String.format(
                "%n# %s %s at %s: %d %d, not %d %d",
                zone,
                interval,
                Instant.ofEpochMilli(instant),
                ours.floor(instant),
                ours.next(floor),
                floor,
                next));
      }
    }
  }
}
