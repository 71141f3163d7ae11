package dev.shardoracle.aggregation.metric;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.index.ValueFormat;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** {@code extended_stats}. All empty, it is as {@link Stats} with every further member null. */
public final class ExtendedStats extends Metric {
  private static final List<String> FLAVOURS = List.of("", "_population", "_sampling");

  private final Map<String, ToDoubleFunction<Summary>> spreads = new LinkedHashMap<>();
  private final Map<String, ToDoubleFunction<Summary>> bounds = new LinkedHashMap<>();
  private final Map<String, ToDoubleFunction<Summary>> values = new HashMap<>(Stats.VALUES);

  public ExtendedStats(Source source, double sigma) {
    super(
        "extended_stats",
        source,
        Total.SUM,
        Total.COUNT,
        Total.MIN,
        Total.MAX,
        Total.SUM_OF_SQUARES);
    spreads.put("sum_of_squares", summary -> summary.totals().sumOfSquares());
    for (String flavour : FLAVOURS) {
      boolean sampling = flavour.equals("_sampling");
      spreads.put("variance" + flavour, summary -> summary.variance(sampling));
      spreads.put("std_deviation" + flavour, summary -> summary.deviation(sampling));
      bounds.put("upper" + flavour, summary -> summary.bound(sigma, sampling));
      bounds.put("lower" + flavour, summary -> summary.bound(-sigma, sampling));
    }
    values.putAll(spreads);
    values.put("std_upper", summary -> summary.bound(sigma, false));
    values.put("std_lower", summary -> summary.bound(-sigma, false));
  }

  @Override
  Map<String, Object> json(Summary summary) {
    ValueFormat format = source.format();
    boolean empty = summary.totals().count() == 0;
    Members members = Stats.members(summary, format);
    spreads.forEach(
        (name, spread) -> {
          Double value = empty ? null : spread.applyAsDouble(summary);
          if (name.startsWith("std_")) {
            members.put(name, value, format);
          } else {
            members.putBare(name, value, format);
          }
        });
    Members numbers = new Members();
    Members texts = new Members();
    bounds.forEach(
        (name, bound) -> {
          double value = bound.applyAsDouble(summary);
          numbers.put(name, empty ? null : value);
          texts.put(name, format.formatDouble(value).toString());
        });
    members.put("std_deviation_bounds", numbers.map());
    if (!empty && !(format instanceof ValueFormat.Raw)) {
      members.put("std_deviation_bounds_as_string", texts.map());
    }
    return members.map();
  }

  @Override
  public boolean hasValue(@Nullable String key) {
    return key != null && values.containsKey(key);
  }

  @Override
  double value(Summary summary, @Nullable String key) {
    return requireNonNull(values.get(key)).applyAsDouble(summary);
  }
}
