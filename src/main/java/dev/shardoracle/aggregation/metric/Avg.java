package dev.shardoracle.aggregation.metric;

import dev.shardoracle.aggregation.Source;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code avg}, which divides only when it renders. All empty, it is null. */
public final class Avg extends Metric {
  public Avg(Source source) {
    super("avg", source, Total.SUM, Total.COUNT);
  }

  @Override
  Map<String, Object> json(Summary summary) {
    return single(summary.totals().count() == 0 ? null : summary.average());
  }

  @Override
  double value(Summary summary, @Nullable String key) {
    return summary.average();
  }
}
