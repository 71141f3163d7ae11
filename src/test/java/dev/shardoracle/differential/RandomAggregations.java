package dev.shardoracle.differential;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Random nested aggregations, with every option that /reduce accepts.
 *
 * @param modern whether to use what only OpenSearch 3 answers as we do
 */
public record RandomAggregations(Dice dice, Corpus corpus, boolean modern) {
  private static final List<String> ZONES =
      List.of(
          "Europe/Berlin",
          "America/New_York",
          "America/Sao_Paulo",
          "Australia/Lord_Howe",
          "Asia/Kolkata",
          "-03:30",
          "UTC");

  /** A search body with aggregations and a batch size, and now and then a query. */
  public ObjectNode search() {
    ObjectNode search = Dice.object("size", 0, "aggs", siblings(0));
    search.put("batched_reduce_size", dice.pick(List.of(2, 2, 3, 4, 512)));
    dice.maybe(4, search, "query", this::query);
    return search;
  }

  public ObjectNode siblings(int depth) {
    ObjectNode siblings = Dice.object();
    for (int left = dice.between(1, 2); left > 0; left--) {
      ObjectNode one =
          depth < 3 && dice.between(0, 3) >= depth + 1 - (dice.oneIn(3) ? 1 : 0)
              ? bucket(depth)
              : metric();
      dice.maybe(30, one, "meta", () -> Map.of("note", List.of(1, "x")));
      siblings.set("n" + left, one);
    }
    return siblings;
  }

  private ObjectNode metric() {
    String type =
        dice.pick(
            List.of(
                "sum",
                "sum",
                "avg",
                "avg",
                "min",
                "max",
                "stats",
                "extended_stats",
                "value_count",
                "weighted_avg",
                "cardinality",
                modern ? "percentiles" : "sum"));
    boolean counts = type.equals("value_count") || type.equals("cardinality");
    RandomField field = counts ? anyField() : numericField();
    ObjectNode options = source(field, !type.equals("cardinality") && !type.equals("weighted_avg"));
    switch (type) {
      case "extended_stats" -> dice.maybe(2, options, "sigma", () -> dice.any(0, 1.5, 3));
      case "cardinality" -> {
        dice.maybe(
            2, options, "precision_threshold", () -> dice.any(0, 1, 3, 6, 12, 40, 100, 50_000));
        if (modern) {
          dice.maybe(6, options, "execution_hint", () -> dice.any("direct", "ordinals"));
        }
      }
      case "percentiles" -> {
        dice.maybe(
            2, options, "percents", () -> dice.any(List.of(50), List.of(99.9, 0, 50, 100, 33.3)));
        dice.maybe(4, options, "keyed", () -> false);
        dice.maybe(2, options, "tdigest", () -> Map.of("compression", dice.any(0, 10, 25.5, 200)));
      }
      case "weighted_avg" -> {
        RandomField weight =
            corpus.field(dice, one -> one.isNumber() && (!one.multiValued() || dice.oneIn(30)));
        ObjectNode both = Dice.object("value", options, "weight", source(weight, false));
        dice.maybe(field.isNumber() ? 6 : 600, both, "format", () -> "0.00");
        return Dice.object(type, both);
      }
      default -> {}
    }
    return Dice.object(type, options);
  }

  private ObjectNode bucket(int depth) {
    ObjectNode subs = dice.oneIn(4) ? Dice.object() : siblings(depth + 1);
    String type =
        dice.pick(
            List.of(
                "terms",
                "terms",
                "terms",
                "terms",
                "terms",
                "histogram",
                "histogram",
                "date_histogram",
                "date_histogram",
                "range",
                "date_range",
                "filter",
                "filters",
                "missing",
                depth == 0 ? "global" : "filter"));
    ObjectNode options =
        switch (type) {
          case "terms" -> terms(subs);
          case "histogram" -> histogram(subs);
          case "date_histogram" -> dateHistogram(subs);
          case "range" -> ranges(numericField(), false);
          case "date_range" -> ranges(corpus.field(dice, field -> field.is("date")), true);
          case "filter" -> query();
          case "filters" -> filters();
          case "missing" -> source(anyField(), false);
          default -> Dice.object();
        };
    return Dice.object(type, options, dice.oneIn(9) ? "aggregations" : "aggs", subs);
  }

  private ObjectNode terms(ObjectNode subs) {
    RandomField field = dice.oneIn(2) ? corpus.field(dice, one -> one.is("keyword")) : anyField();
    ObjectNode terms = source(field, true);
    terms.put("size", dice.pick(List.of(1, 2, 3, 5, 10)));
    dice.maybe(2, terms, "shard_size", () -> dice.any(1, 2, 3, 6, 40));
    dice.maybe(2, terms, "show_term_doc_count_error", () -> true);
    dice.maybe(3, terms, "min_doc_count", () -> dice.any(0, 0, 2, 3));
    dice.maybe(4, terms, "shard_min_doc_count", () -> dice.between(0, modern ? 3 : 1));
    dice.maybe(2, terms, "order", () -> order(subs));
    dice.maybe(8, terms, "collect_mode", () -> dice.any("breadth_first", "depth_first"));
    dice.maybe(8, terms, "execution_hint", () -> dice.any("map", "global_ordinals"));
    if (dice.oneIn(15)) {
      terms.set(
          "include",
          Dice.object("partition", dice.between(0, 1), "num_partitions", dice.between(2, 3)));
    } else if (field.is("keyword") && dice.oneIn(6)) {
      Supplier<Object> pattern =
          () -> dice.any("k.*", "k1.*|A.*", "k[0-4]{1,2}", ".", ".*2", "k<2-30>", "k1", "");
      dice.maybe(2, terms, "include", pattern);
      dice.maybe(2, terms, "exclude", pattern);
    } else if (!terms.has("format")) {
      dice.maybe(8, terms, "include", () -> dice.several(0, 8, () -> field.value(dice)));
      dice.maybe(8, terms, "exclude", () -> dice.several(0, 3, () -> field.value(dice)));
    }
    return terms;
  }

  private ObjectNode histogram(ObjectNode subs) {
    RandomField field = corpus.field(dice, RandomField::isNumber);
    ObjectNode histogram = layout(source(field, true), subs);
    double scale = Math.max(1, field.variety() / 10);
    histogram.put("interval", scale * dice.pick(List.of(0.7, 1.0, 2.0, 2.5, 10.0)));
    if (field.variety() == 5000) {
      histogram.put("min_doc_count", dice.between(1, 2));
    }
    dice.maybe(3, histogram, "offset", () -> dice.any(0.1, -1, 3, 25));
    dice.maybe(
        4,
        histogram,
        "extended_bounds",
        () -> ends(-3.5 * scale, dice.between(0, 14) * scale, true));
    dice.maybe(
        4,
        histogram,
        "hard_bounds",
        () -> ends(dice.between(-9, 0) * scale, dice.between(9, 20) * scale, true));
    return histogram;
  }

  private ObjectNode dateHistogram(ObjectNode subs) {
    RandomField field = corpus.field(dice, one -> one.is("date"));
    ObjectNode histogram = layout(source(field, true), subs);
    long days = field.spreadMillis() / 86_400_000;
    if (dice.oneIn(2)) {
      histogram.putPOJO(
          "calendar_interval",
          days < 2
              ? dice.any("hour", "1h", "day")
              : days < 60 ? dice.any("1d", "week", "1M") : dice.any("month", "quarter", "1y"));
    } else {
      histogram.putPOJO(
          dice.oneIn(9) ? "interval" : "fixed_interval",
          days < 2
              ? dice.any("90m", "2h", "7h", "10800s")
              : days < 60 ? dice.any("36h", "5d") : dice.any("45d", "200d"));
    }
    dice.maybe(2, histogram, "time_zone", () -> dice.pick(ZONES));
    dice.maybe(3, histogram, "offset", () -> dice.any("+6h", "-30m", "1d", 1000));
    boolean plain = !histogram.has("format");
    long middle = field.millis(dice);
    long reach = field.spreadMillis() / 2;
    dice.maybe(
        4,
        histogram,
        "extended_bounds",
        () -> ends(instant(middle - reach, plain), instant(middle + reach, plain), true));
    // The node fails on hard bounds with an open end.
    dice.maybe(
        4,
        histogram,
        "hard_bounds",
        () -> ends(instant(middle - reach, plain), instant(middle + 2 * reach, plain), false));
    return histogram;
  }

  private Object instant(long millis, boolean asText) {
    return asText && dice.oneIn(2) ? Instant.ofEpochMilli(millis).toString() : millis;
  }

  private ObjectNode ends(Object min, Object max, boolean mayBeOpen) {
    ObjectNode ends = Dice.object("min", min, "max", max);
    if (mayBeOpen && dice.oneIn(4)) {
      ends.remove(dice.oneIn(2) ? "min" : "max");
    }
    return ends;
  }

  private ObjectNode layout(ObjectNode histogram, ObjectNode subs) {
    dice.maybe(3, histogram, "min_doc_count", () -> dice.between(0, 3));
    dice.maybe(4, histogram, "order", () -> order(subs));
    dice.maybe(histogram.has("format") ? 600 : 6, histogram, "keyed", () -> true);
    return histogram;
  }

  private ObjectNode ranges(RandomField field, boolean dates) {
    ObjectNode options = source(field, true);
    boolean dated = field.is("date");
    Supplier<Object> bound =
        () ->
            field.isNumber() && dice.oneIn(3)
                ? (Object) (dice.between(-20, 90) / 10.0)
                : dated && options.has("format")
                    ? (dates ? "2024-03-" + dice.between(10, 31) : field.millis(dice))
                    : dated && dice.oneIn(4)
                        ? field.value(dice) + "||-1d/d"
                        : field.value(dice).toString();
    ArrayNode ranges = options.putArray("ranges");
    Object previous = null;
    for (int left = dice.between(1, 3); left > 0; left--) {
      Object from = previous != null && !dice.oneIn(3) ? previous : bound.get();
      previous = bound.get();
      ObjectNode range = Dice.object("from", from, "to", previous);
      if (dice.oneIn(3)) {
        range.remove(ranges.isEmpty() ? "from" : "to");
      }
      ranges.add(dice.oneIn(3) ? range.put("key", "r" + left) : range);
    }
    dice.maybe(4, options, "keyed", () -> true);
    if (dates) {
      dice.maybe(3, options, "time_zone", () -> dice.pick(ZONES));
    }
    return options;
  }

  private ObjectNode filters() {
    ObjectNode filters =
        Dice.object(
            "filters",
            dice.oneIn(2)
                ? dice.several(1, 3, this::query)
                : Dice.object("z", query(), "b", query()));
    dice.maybe(3, filters, "other_bucket", () -> dice.oneIn(2));
    dice.maybe(3, filters, "other_bucket_key", () -> "rest");
    return filters;
  }

  private ObjectNode query() {
    RandomField field = corpus.field(dice, one -> one.is("keyword") || one.is("integer"));
    return switch (dice.between(0, 4)) {
      case 0 -> Dice.object("term", Map.of(field.name(), field.value(dice)));
      case 1 -> Dice.object("exists", Map.of("field", anyField().name()));
      case 2 -> Dice.object("match_all", Map.of());
      default -> Dice.object("range", Map.of(field.name(), Map.of("gte", field.value(dice))));
    };
  }

  private Object order(ObjectNode subs) {
    List<String> paths = new ArrayList<>(List.of("_count", "_key"));
    addPaths("", subs, paths);
    Supplier<Object> one = () -> Map.of(dice.pick(paths), dice.any("asc", "desc"));
    return dice.oneIn(4) ? dice.several(1, 3, one) : one.get();
  }

  private void addPaths(String prefix, JsonNode subs, List<String> paths) {
    for (String name : subs.propertyNames()) {
      JsonNode sub = subs.get(name);
      String path = prefix + name;
      switch (sub.propertyNames().iterator().next()) {
        case "sum", "avg", "min", "max", "value_count", "weighted_avg", "cardinality" ->
            paths.addAll(List.of(path, path + ".value"));
        case "stats" -> paths.add(path + dice.any(".avg", ".min", "[max]", ".count", ".sum"));
        case "extended_stats" ->
            paths.add(path + dice.any(".variance", ".std_upper", ".std_deviation_sampling"));
        case "percentiles" -> paths.add(path + dice.any(".50", "[50.0]"));
        case "filter", "missing" -> {
          paths.add(path);
          addPaths(path + ">", sub.path("aggs"), paths);
        }
        default -> {}
      }
    }
  }

  private ObjectNode source(RandomField field, boolean formats) {
    boolean unmapped = dice.oneIn(15) && (field.isNumber() || field.is("keyword"));
    ObjectNode source = Dice.object("field", unmapped ? "unmapped" : field.name());
    if (formats && (field.isNumber() || field.is("date"))) {
      dice.maybe(
          7, source, "format", () -> field.isNumber() ? dice.any("0.00", "#,##0.#") : "yyyy-MM-dd");
    }
    boolean dayOnly = field.is("date") && source.has("format");
    dice.maybe(
        5,
        source,
        "missing",
        () ->
            dayOnly
                ? "2024-03-30"
                : field.isNumber() && dice.oneIn(3) ? (Object) 2.5 : field.value(dice));
    return source;
  }

  private RandomField anyField() {
    return dice.pick(corpus.fields());
  }

  private RandomField numericField() {
    boolean doubles = dice.oneIn(2);
    return corpus.field(dice, field -> doubles ? field.is("double") : !field.is("keyword"));
  }
}
