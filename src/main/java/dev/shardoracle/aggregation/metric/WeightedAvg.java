package dev.shardoracle.aggregation.metric;

import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import dev.shardoracle.index.ValueFormat;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code weighted_avg}. It is null when all empty, and whenever the weights add up to 0. */
public final class WeightedAvg extends Metric {
  private final Source weight;
  private final ValueFormat format;

  /** The answer has a format of its own: even an average of dates is a plain number. */
  public WeightedAvg(Source value, Source weight, ValueFormat format) {
    super("weighted_avg", value, Total.SUM, Total.WEIGHT);
    this.weight = weight;
    this.format = format;
  }

  @Override
  void accumulate(Documents documents, Accumulator accumulator) {
    Values values = source.values(documents);
    Values weights = weight.values(documents);
    while (values.next() && weights.next()) {
      if (values.count() > 0 && weights.count() > 1) {
        throw Code.INVALID_VALUE.refuse(
            "A document has %d values in the weight field %s, which fails its shard on the cluster. Give each document one weight.",
            weights.count(), Refusal.quote(weight.name()));
      }
      for (int at = values.start(); weights.count() == 1 && at < values.end(); at++) {
        accumulator.addWeighted(values, at, weights);
      }
    }
  }

  @Override
  Map<String, Object> json(Summary summary) {
    Double value = summary.totals().weight() == 0 ? null : summary.weightedAverage();
    return new Members().put("value", value, format).map();
  }

  @Override
  double value(Summary summary, @Nullable String key) {
    return summary.weightedAverage();
  }
}
