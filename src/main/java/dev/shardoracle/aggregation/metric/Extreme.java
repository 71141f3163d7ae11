package dev.shardoracle.aggregation.metric;

import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.aggregation.Source;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code min} or {@code max}. All empty it is null, and so is any other infinity. */
public final class Extreme extends Metric {
  private final Total total;

  private Extreme(Source source, Total total) {
    super(total.label(), source, total);
    this.total = total;
  }

  public static Extreme min(Source source) {
    return new Extreme(source, Total.MIN);
  }

  public static Extreme max(Source source) {
    return new Extreme(source, Total.MAX);
  }

  @Override
  public boolean abortsCollection(Scope scope) {
    return total == Total.MIN && !source.hasValues();
  }

  @Override
  Map<String, Object> json(Summary summary) {
    double value = value(summary, null);
    return single(Double.isInfinite(value) ? null : value);
  }

  @Override
  double value(Summary summary, @Nullable String key) {
    return summary.totals().get(total);
  }
}
