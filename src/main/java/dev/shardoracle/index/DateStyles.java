package dev.shardoracle.index;

import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.YEAR;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The cluster's named date formats, as a table. Each is spelled as a {@code java.time} pattern in
 * which a brace stands for what a pattern cannot say; see {@link #append}.
 */
final class DateStyles {
  private static final String DATE = "{Y}[-MM[-dd]]";
  private static final String LAX_DATE = "{y}[-{M}[-{d}]]";
  private static final String ZONE = "[{zone}][XX]";
  private static final String MILLIS = "{Y}-MM-dd'T'HH:mm:ss.SSSXXX";

  /** For each name, how it prints and how it parses. */
  private static final Map<String, List<String>> NAMED =
      Map.ofEntries(
          style(
              "strict_date_optional_time",
              MILLIS,
              DATE + "['T'[HH[:mm[:ss[.{f}][,{f}]]]" + ZONE + "]]"),
          style(
              "date_optional_time",
              MILLIS,
              LAX_DATE + "['T'[{H}[:{m}[:{s}][.{f}][,{f}]" + ZONE + "]]]"),
          style(
              "strict_date_time",
              MILLIS,
              DATE + "'T'HH:mm:ss[.{f}]{zone}",
              DATE + "'T'HH:mm:ss[.{f}]XX"),
          style(
              "date_time",
              MILLIS,
              LAX_DATE + "'T'{H}:{m}[:{s}.{f}]XXX",
              LAX_DATE + "'T'{H}:{m}[:{s}.{f}]XX"),
          style(
              "strict_date_time_no_millis",
              "{Y}-MM-dd'T'HH:mm:ssXXX",
              DATE + "'T'HH:mm:ss{zone}",
              DATE + "'T'HH:mm:ssXX"),
          style(
              "date_time_no_millis",
              "{Y}-MM-dd'T'HH:mm:ssVV",
              LAX_DATE + "'T'{H}:{m}[:{s}][{zone}]",
              LAX_DATE + "'T'{H}:{m}[:{s}]XX"),
          style("date_hour_minute_second", "uuuu-MM-dd'T'HH:mm:ss", LAX_DATE + "'T'{H}:{m}:{s}"),
          style("date", "{Y}-MM-dd", LAX_DATE),
          style("strict_date", "{Y}-MM-dd", "{Y}-MM-dd"),
          style("basic_date", "uuuuMMdd", "{basic}"),
          style("strict_date_hour_minute_second", "uuuu-MM-dd'T'HH:mm:ss", "uuuu-MM-dd'T'HH:mm:ss"),
          style("strict_year_month_day", DATE, DATE),
          style("year_month_day", DATE, "u-M-d"),
          style("strict_year_month", "{Y}-MM", "{Y}-MM"),
          style("year_month", "{Y}-MM", "u-M"),
          style("strict_year", "{Y}", "{Y}"),
          style("year", "u", "u"));

  /** These resolve an impossible day to a near one, where the others refuse it. */
  private static final Map<String, ResolverStyle> FORGIVING =
      Map.of(
          "strict_date",
          ResolverStyle.LENIENT,
          "strict_date_hour_minute_second",
          ResolverStyle.SMART);

  private static final Pattern PART = Pattern.compile("\\{(\\w+)}|[\\[\\]]|[^{\\[\\]]+");
  private static final Pattern LIKE_A_NAME =
      Pattern.compile(
          "(?i)iso8601|rfc3339.*|t_?time.*|(strict|basic|date|epoch|hour|ordinal|time|week|year)\\w*");

  private DateStyles() {}

  /** The ways to read one alternative of a format, of which the first also prints. */
  static List<DateStyle> named(String name) {
    if (name.equals("epoch_millis") || name.equals("epoch_second")) {
      return List.of(new EpochStyle(name.equals("epoch_millis") ? 3 : 0));
    }
    List<String> spellings = NAMED.get(name);
    if (spellings == null) {
      DateTimeFormatter custom = custom(name);
      return List.of(CalendarStyle.of(custom, custom));
    }
    ResolverStyle resolver = FORGIVING.getOrDefault(name, ResolverStyle.STRICT);
    ZoneId zone = name.equals("basic_date") ? ZoneOffset.UTC : null;
    DateTimeFormatter printer = compile(spellings.get(0));
    return spellings.stream()
        .skip(1)
        .<DateStyle>map(
            spelling ->
                CalendarStyle.of(
                    printer, compile(spelling).withResolverStyle(resolver).withZone(zone)))
        .toList();
  }

  private static DateTimeFormatter custom(String pattern) {
    if (LIKE_A_NAME.matcher(pattern).matches()) {
      throw Code.UNSUPPORTED.refuse(
          "The date format %s is not modelled. Give a pattern such as yyyy-MM-dd, or one of epoch_millis, epoch_second, %s.",
          Refusal.quote(pattern), String.join(", ", new TreeSet<>(NAMED.keySet())));
    }
    try {
      if (!pattern.isBlank()) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);
      }
    } catch (IllegalArgumentException malformed) {
      throw invalid(pattern);
    }
    throw invalid(pattern);
  }

  private static Refusal invalid(String pattern) {
    return Code.INVALID_VALUE.refuse(
        "The date format %s is not a pattern. Give one such as yyyy-MM-dd.",
        Refusal.quote(pattern));
  }

  private static DateTimeFormatter compile(String spelling) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder();
    PART.matcher(spelling).results().forEach(part -> append(builder, part.group()));
    return builder.toFormatter(Locale.ROOT);
  }

  private static void append(DateTimeFormatterBuilder builder, String part) {
    switch (part) {
      case "{Y}" -> builder.appendValue(YEAR, 4, 10, SignStyle.EXCEEDS_PAD);
      case "{y}" -> builder.appendValue(YEAR, 1, 5, SignStyle.NORMAL);
      case "{M}" -> oneOrTwoDigits(builder, ChronoField.MONTH_OF_YEAR);
      case "{d}" -> oneOrTwoDigits(builder, ChronoField.DAY_OF_MONTH);
      case "{H}" -> oneOrTwoDigits(builder, ChronoField.HOUR_OF_DAY);
      case "{m}" -> oneOrTwoDigits(builder, ChronoField.MINUTE_OF_HOUR);
      case "{s}" -> oneOrTwoDigits(builder, ChronoField.SECOND_OF_MINUTE);
      case "{f}" -> builder.appendFraction(NANO_OF_SECOND, 1, 9, false);
      case "{zone}" -> builder.appendZoneOrOffsetId();
      case "{basic}" -> {
        builder.appendValue(YEAR, 1, 4, SignStyle.NORMAL);
        oneOrTwoDigits(builder, ChronoField.MONTH_OF_YEAR);
        oneOrTwoDigits(builder, ChronoField.DAY_OF_MONTH);
      }
      case "[" -> builder.optionalStart();
      case "]" -> builder.optionalEnd();
      default -> builder.appendPattern(part);
    }
  }

  private static void oneOrTwoDigits(DateTimeFormatterBuilder builder, ChronoField field) {
    builder.appendValue(field, 1, 2, SignStyle.NOT_NEGATIVE);
  }

  private static Map.Entry<String, List<String>> style(String name, String... spellings) {
    return Map.entry(name, List.of(spellings));
  }
}
