package dev.shardoracle.aggregation.metric;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.index.ValueFormat;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** {@code stats}. All empty, its count is 0, its sum 0.0 and the rest null. */
public final class Stats extends Metric {
  static final Map<String, ToDoubleFunction<Summary>> VALUES =
      Map.of(
          "count", summary -> (double) summary.totals().count(),
          "min", summary -> summary.totals().min(),
          "max", summary -> summary.totals().max(),
          "avg", Summary::average,
          "sum", summary -> summary.totals().sum());

  public Stats(Source source) {
    super("stats", source, Total.SUM, Total.COUNT, Total.MIN, Total.MAX);
  }

  static Members members(Summary summary, ValueFormat format) {
    Totals totals = summary.totals();
    Members members = new Members().put("count", totals.count());
    if (totals.count() == 0) {
      return members.put("min", null).put("max", null).put("avg", null).put("sum", 0.0);
    }
    return members
        .putBare("min", totals.min(), format)
        .putBare("max", totals.max(), format)
        .putBare("avg", summary.average(), format)
        .putBare("sum", totals.sum(), format);
  }

  @Override
  Map<String, Object> json(Summary summary) {
    return members(summary, source.format()).map();
  }

  @Override
  public boolean hasValue(@Nullable String key) {
    return key != null && VALUES.containsKey(key);
  }

  @Override
  double value(Summary summary, @Nullable String key) {
    return requireNonNull(VALUES.get(key)).applyAsDouble(summary);
  }
}
