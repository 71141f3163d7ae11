package dev.shardoracle.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.opensearch.index.mapper.DateFieldMapper.Resolution.MILLISECONDS;

import dev.shardoracle.refusal.Refusal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.opensearch.common.time.DateFormatter;
import org.opensearch.common.time.DateFormatters;

/** Our formats against OpenSearch's own classes, on every format's output and on damaged copies. */
class DateFormatTest {
  private static final long SEED = 7;
  private static final List<String> FORMATS =
      List.of(
          "strict_date_optional_time||epoch_millis",
          "date_optional_time",
          "epoch_millis",
          "epoch_second",
          "date",
          "strict_date",
          "basic_date",
          "date_time",
          "strict_date_time",
          "date_time_no_millis",
          "strict_date_time_no_millis",
          "date_hour_minute_second",
          "strict_date_hour_minute_second",
          "year",
          "strict_year",
          "year_month",
          "strict_year_month",
          "year_month_day",
          "strict_year_month_day",
          "yyyy/MM/dd HH:mm:ss||yyyy/MM/dd||epoch_millis",
          "yyyy-MM-dd",
          "uuuu-MM-dd'T'HH:mm:ss.SSS",
          "yyyyMMdd",
          "dd.MM.yyyy HH:mm",
          "MM-yyyy",
          "MM-yyy",
          "yyyy",
          "HH:mm",
          "yyyy-DDD",
          "yyyy-MM-dd HH",
          "yyyy-MM-dd'T'HH:mm:ssXXX",
          "8yyyy-MM-dd||dd-MM-yyyy");
  private static final List<ZoneId> ZONES =
      Stream.of("Z", "+05:30", "America/Sao_Paulo", "Europe/Paris").map(ZoneId::of).toList();

  private final Random random = new Random(SEED);
  private final Set<String> mismatches = new LinkedHashSet<>();

  @Test
  void printsAndParsesAsOpenSearchDoes() {
    List<String> texts = new ArrayList<>();
    for (String pattern : FORMATS) {
      for (int count = 0; count < 12; count++) {
        long millis =
            random.nextLong(-400_000_000_000L, 2_000_000_000_000L)
                / (count % 2 == 0 ? 1 : 1000)
                * (count % 2 == 0 ? 1 : 1000);
        ZoneId zone = ZONES.get(count % ZONES.size());
        DateFormatter theirs = DateFormatter.forPattern(pattern).withZone(zone);
        String text = theirs.format(Instant.ofEpochMilli(millis).atZone(zone));
        expect(
            pattern,
            "print " + millis + " " + zone,
            () -> text,
            () -> DateFormat.of(pattern).print(millis, zone));
        texts.addAll(List.of(text, damaged(text)));
      }
    }
    for (String pattern : FORMATS) {
      DateFormatter theirs = DateFormatter.forPattern(pattern);
      DateFormat ours = DateFormat.of(pattern);
      texts.forEach(text -> compare(theirs, ours, text));
    }
    assertThat(mismatches).as("seed %d", SEED).isEmpty();
  }

  private void compare(DateFormatter theirs, DateFormat ours, String text) {
    Supplier<Object> indexed =
        () -> MILLISECONDS.convert(DateFormatters.from(theirs.parse(text)).toInstant());
    expect(ours.pattern(), text, indexed, () -> ours.parse(text));
    long quick = ours.parseQuickly(text.toCharArray(), 0, text.length());
    if (quick != DateFormat.UNREAD) {
      expect(ours.pattern(), "quickly " + text, indexed, () -> quick);
    }
    boolean roundUp = random.nextBoolean();
    ZoneId zone = ZONES.get(random.nextInt(ZONES.size()));
    String math =
        text
            + List.of("", "", "", "||", "||/d", "||+1M/w", "||-36h/y", "||/2d", "||+d/H", "||+1")
                .get(random.nextInt(10));
    expect(
        ours.pattern(),
        math + " in " + zone + (roundUp ? " up" : ""),
        () -> MILLISECONDS.convert(theirs.toDateMathParser().parse(math, () -> 0, roundUp, zone)),
        () -> new ValueFormat.Dates(ours, zone).parseLong(math, roundUp));
  }

  private String damaged(String text) {
    int at = random.nextInt(text.length());
    return switch (random.nextInt(3)) {
      case 0 -> text.substring(0, at);
      case 1 -> text.substring(0, at) + text.substring(at + 1);
      default ->
          text.substring(0, at) + "0369-.".charAt(random.nextInt(6)) + text.substring(at + 1);
    };
  }

  private void expect(String pattern, String what, Supplier<Object> theirs, Supplier<Object> ours) {
    Object expected;
    Object actual;
    try {
      expected = theirs.get();
    } catch (RuntimeException refused) {
      expected = "refused";
    }
    try {
      actual = ours.get();
    } catch (Refusal refusal) {
      actual = "refused";
    }
    if (!expected.equals(actual)) {
      mismatches.add(String.format("%n%s: %s is %s, not %s", pattern, what, expected, actual));
    }
  }
}
