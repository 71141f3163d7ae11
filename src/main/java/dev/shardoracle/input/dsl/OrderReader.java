package dev.shardoracle.input.dsl;

import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.bucket.Order;
import dev.shardoracle.aggregation.bucket.SingleBucket;
import dev.shardoracle.aggregation.sketch.Percentiles;
import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code order} of terms and histograms. */
final class OrderReader {
  /** A name, and perhaps a key after its last dot or in brackets. */
  private static final Pattern LAST_STEP = Pattern.compile("(.+)\\[(.+)]|(.+)\\.([^.]+)");

  private OrderReader() {}

  static Function<Aggregations, Order> read(Fields options, Order fallback) {
    if (!options.has("order")) {
      return subs -> fallback;
    }
    String path = options.pathOf("order");
    List<Function<Aggregations, Order.Criterion>> criteria =
        options.list("order").stream().map(entry -> criterion(Fields.of(entry, path))).toList();
    if (criteria.isEmpty()) {
      throw Fields.wrong(
          path, options.required("order"), "an order such as {\"_count\": \"desc\"}");
    }
    return subs ->
        modelled(new Order(criteria.stream().map(criterion -> criterion.apply(subs)).toList()));
  }

  /** Reading a percentile changes its digest, and which ties get read depends on a heap's luck. */
  private static Order modelled(Order order) {
    for (Order.Criterion later : order.criteria().subList(1, order.criteria().size())) {
      if (later instanceof Order.ByValue value
          && value.path().get(value.path().size() - 1).aggregation() instanceof Percentiles) {
        throw Code.UNSUPPORTED.refuse(
            "A percentile as a tie-break in order is not modelled. Put it first, or remove it.");
      }
    }
    return order;
  }

  private static Function<Aggregations, Order.Criterion> criterion(Fields entry) {
    if (entry.names().isEmpty()) {
      throw Fields.wrong(entry.path(), entry.node(), "an order such as {\"_count\": \"desc\"}");
    }
    // Of several members in one object, the cluster heeds the last alone.
    String name = List.copyOf(entry.names()).get(entry.names().size() - 1);
    boolean ascending =
        switch (entry.requiredString(name).toLowerCase(Locale.ROOT)) {
          case "asc" -> true;
          case "desc" -> false;
          default -> throw Fields.wrong(entry.pathOf(name), entry.required(name), "asc or desc");
        };
    return switch (name) {
      case "_key", "_term", "_time" -> subs -> new Order.ByKey(ascending);
      case "_count" -> subs -> new Order.ByCount(ascending);
      default -> subs -> byValue(name, subs, ascending, entry.path());
    };
  }

  private static Order.Criterion byValue(
      String text, Aggregations subs, boolean ascending, String place) {
    String[] steps = text.split(">", -1);
    String key = null;
    Matcher last = LAST_STEP.matcher(steps[steps.length - 1].trim());
    if (last.matches()) {
      int group = last.group(1) != null ? 1 : 3;
      steps[steps.length - 1] = last.group(group);
      key = last.group(group + 1);
    }
    List<Named<?>> path = new ArrayList<>();
    Aggregations level = subs;
    for (String step : steps) {
      Named<?> named = level.named(step.trim());
      if (named == null) {
        List<String> known =
            new ArrayList<>(path.isEmpty() ? List.of("_count", "_key") : List.of());
        level.members().forEach(member -> known.add(member.name()));
        throw Names.unknown("aggregation", step, known).at(place);
      }
      path.add(named);
      level =
          named.aggregation() instanceof SingleBucket single ? single.subs() : Aggregations.NONE;
    }
    Aggregation<?> target = path.get(path.size() - 1).aggregation();
    if (!target.hasValue(key)) {
      throw Code.INVALID_VALUE.refuse(
          "%s is by %s, which names no single value of that %s. Give a metric, or a path such as my_stats.avg or my_filter>my_sum.",
          place, Refusal.quote(text), target.type());
    }
    return new Order.ByValue(path, key, ascending);
  }
}
