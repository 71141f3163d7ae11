package dev.shardoracle.input.dsl;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.bucket.Bounds;
import dev.shardoracle.aggregation.bucket.DateHistogram;
import dev.shardoracle.aggregation.bucket.DateRounding;
import dev.shardoracle.aggregation.bucket.Histogram;
import dev.shardoracle.aggregation.bucket.Intervals;
import dev.shardoracle.aggregation.bucket.Order;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Index;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.dsl.AggregationReader.Unbound;
import dev.shardoracle.refusal.Code;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads {@code histogram} and {@code date_histogram}. */
final class HistogramReaders {
  private static final List<String> SHARED =
      List.of(
          "format",
          "interval",
          "offset",
          "min_doc_count",
          "order",
          "keyed",
          "extended_bounds",
          "hard_bounds");
  private static final Pattern DURATION = Pattern.compile("([-+]?\\d{1,15}) *(ms|s|m|h|d)");
  private static final Map<String, TimeUnit> UNITS =
      Map.of(
          "ms", TimeUnit.MILLISECONDS,
          "s", TimeUnit.SECONDS,
          "m", TimeUnit.MINUTES,
          "h", TimeUnit.HOURS,
          "d", TimeUnit.DAYS);

  private HistogramReaders() {}

  static Unbound numbers(Definition definition) {
    Fields options = definition.options();
    Function<Index, Source> source = definition.numbers(FieldType.LONG, options());
    double interval = Fields.number(options.required("interval"), options.pathOf("interval"));
    if (interval <= 0) {
      throw Fields.wrong(options.pathOf("interval"), options.required("interval"), "more than 0");
    }
    double offset = options.number("offset", 0);
    Bounds<Double> extended = bounds(options, "extended_bounds", Fields::number);
    Bounds<Double> hard = bounds(options, "hard_bounds", Fields::number);
    Function<Aggregations, Intervals.Layout> layout = layout(options);
    return (index, subs) ->
        new Histogram(
            source.apply(index), interval, offset, extended, hard, layout.apply(subs), subs);
  }

  static Unbound dates(Definition definition) {
    Fields options = definition.options();
    Function<Index, Source> unbound =
        definition.numbers(
            FieldType.DATE, options("calendar_interval", "fixed_interval", "time_zone"));
    DateRounding rounding = rounding(options, definition.zone());
    long offset = options.has("offset") ? millis(options, "offset", true) : 0;
    Function<Aggregations, Intervals.Layout> layout = layout(options);
    return (index, subs) -> {
      Source source = unbound.apply(index);
      BiFunction<JsonNode, String, Long> instant =
          (value, path) ->
              value.isString()
                  ? source.format().parseLong(value.asString(), false)
                  : Fields.whole(value, path, -DateRounding.FARTHEST, DateRounding.FARTHEST);
      Bounds<Long> extended = bounds(options, "extended_bounds", instant);
      Bounds<Long> hard = bounds(options, "hard_bounds", instant);
      return new DateHistogram(source, rounding, offset, extended, hard, layout.apply(subs), subs);
    };
  }

  private static String[] options(String... own) {
    return Stream.concat(SHARED.stream(), Stream.of(own)).toArray(String[]::new);
  }

  private static Function<Aggregations, Intervals.Layout> layout(Fields options) {
    long minDocCount = options.whole("min_doc_count", 0, Long.MAX_VALUE, 0);
    boolean keyed = options.flag("keyed");
    return OrderReader.read(options, Order.KEY_ASCENDING)
        .andThen(order -> new Intervals.Layout(minDocCount, order, keyed));
  }

  private static <T extends Comparable<T>> Bounds<T> bounds(
      Fields options, String name, BiFunction<JsonNode, String, T> read) {
    if (!options.has(name)) {
      return Bounds.open();
    }
    Fields ends = options.object(name).allow("min", "max");
    Bounds<T> bounds =
        new Bounds<>(
            ends.has("min") ? read.apply(ends.required("min"), ends.pathOf("min")) : null,
            ends.has("max") ? read.apply(ends.required("max"), ends.pathOf("max")) : null);
    if (bounds.isBackwards()) {
      throw Fields.wrong(ends.path(), ends.node(), "a min that is not past the max");
    }
    return bounds;
  }

  /** The old {@code interval} is a calendar one if it can be. */
  private static DateRounding rounding(Fields options, ZoneId zone) {
    List<String> given =
        Stream.of("calendar_interval", "fixed_interval", "interval").filter(options::has).toList();
    if (given.size() != 1) {
      throw (given.isEmpty() ? Code.MISSING_VALUE : Code.CONFLICTING_INPUT)
          .refuse(
              "%s has the intervals %s. Give either calendar_interval or fixed_interval.",
              options.path(), given);
    }
    String name = given.get(0);
    String text = options.requiredString(name);
    for (DateRounding.Unit unit : DateRounding.Unit.values()) {
      if (!name.equals("fixed_interval") && unit.spellings().contains(text)) {
        return DateRounding.calendar(unit, zone);
      }
    }
    if (name.equals("calendar_interval")) {
      throw Fields.wrong(
          options.pathOf(name),
          options.required(name),
          "second, minute, hour, day, week, month, quarter or year; or for a multiple, a fixed_interval");
    }
    long millis = millis(options, name, name.equals("interval"));
    if (millis < 1) {
      throw Fields.wrong(options.pathOf(name), options.required(name), "at least 1ms");
    }
    return DateRounding.fixed(millis, zone);
  }

  private static long millis(Fields options, String name, boolean takesNumber) {
    JsonNode value = options.required(name);
    String text = options.requiredString(name).trim();
    boolean bare = (takesNumber && value.isNumber()) || text.equals("0");
    // The cluster reads units in either case, but M would be a month.
    Matcher duration =
        DURATION.matcher(
            bare ? text + "ms" : text.endsWith("M") ? text : text.toLowerCase(Locale.ROOT));
    if (duration.matches()) {
      long millis =
          requireNonNull(UNITS.get(duration.group(2))).toMillis(Long.parseLong(duration.group(1)));
      if (millis >= -DateRounding.FARTHEST && millis <= DateRounding.FARTHEST) {
        return millis;
      }
    }
    throw Fields.wrong(
        options.pathOf(name), value, "a whole number of ms, s, m, h or d, such as 90m");
  }
}
