package dev.shardoracle.aggregation.metric;

import dev.shardoracle.aggregation.Source;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code sum}. All empty, it is 0.0 and not null. */
public final class Sum extends Metric {
  public Sum(Source source) {
    super("sum", source, Total.SUM);
  }

  @Override
  Map<String, Object> json(Summary summary) {
    return single(value(summary, null));
  }

  @Override
  double value(Summary summary, @Nullable String key) {
    return summary.totals().sum();
  }
}
