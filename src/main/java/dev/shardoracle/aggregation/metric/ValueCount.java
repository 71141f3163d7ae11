package dev.shardoracle.aggregation.metric;

import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code value_count}, on a field of any type. All empty, it is 0. */
public final class ValueCount extends Metric {
  public ValueCount(Source source) {
    super("value_count", source, Total.COUNT);
  }

  @Override
  void accumulate(Documents documents, Accumulator accumulator) {
    Values values = source.values(documents);
    while (values.next()) {
      accumulator.count += values.count();
    }
  }

  @Override
  Map<String, Object> json(Summary summary) {
    return Map.of("value", summary.totals().count());
  }

  @Override
  double value(Summary summary, @Nullable String key) {
    return (double) summary.totals().count();
  }
}
