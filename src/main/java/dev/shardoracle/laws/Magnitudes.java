package dev.shardoracle.laws;

import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.bucket.Buckets;
import dev.shardoracle.aggregation.metric.Total;
import dev.shardoracle.aggregation.metric.Totals;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Watches merges, to know how much rounding could explain. A sum's rounding error is bounded by the
 * sizes of what was added, not by its own, which cancellation can make as small as it likes.
 */
final class Magnitudes implements MergeDecorator {
  /** A merge of a sketch costs about as much as this many of a metric. */
  private static final int WORK_A_SKETCH = 300;

  private static final int BYTES_AN_ENTRY = 112;
  static final List<Total> SUMMED = List.of(Total.SUM, Total.SUM_OF_SQUARES, Total.WEIGHT);

  private final MergeDecorator inner;
  private final IdentityHashMap<Totals, Totals> byResult = new IdentityHashMap<>();
  private final int shards;
  private long work;

  Magnitudes(MergeDecorator inner, int shards) {
    this.inner = inner;
    this.shards = shards;
  }

  @Override
  public <P> P merge(Aggregation<P> aggregation, List<P> inputs, Merging merging) {
    P merged = inner.merge(aggregation, inputs, merging);
    if (merged instanceof Totals totals) {
      merging.allowance().take(BYTES_AN_ENTRY);
      byResult.put(totals, magnitude(inputs));
    }
    for (P input : inputs) {
      work +=
          input instanceof Buckets buckets
              ? 1 + buckets.list().size()
              : input instanceof Totals ? 1 : WORK_A_SKETCH;
    }
    return merged;
  }

  private Totals magnitude(List<?> inputs) {
    double sum = 0;
    double squares = 0;
    double weight = 0;
    for (Object input : inputs) {
      Totals size = of((Totals) input);
      sum += Math.abs(size.sum());
      squares += Math.abs(size.sumOfSquares());
      weight += Math.abs(size.weight());
    }
    return new Totals(sum, 0, 0, 0, squares, weight);
  }

  private Totals of(Totals totals) {
    return byResult.getOrDefault(totals, totals);
  }

  /** How much merging it has seen, in inputs of a metric. */
  long work() {
    return work;
  }

  /** The most that rounding can have moved a total; infinite if it may have overflowed. */
  double slack(Totals totals, Total total) {
    double size = Math.abs(of(totals).get(total));
    if (!SUMMED.contains(total)) {
      return 0;
    }
    return Double.isFinite(size) ? 2.0 * shards * Math.ulp(size) : Double.POSITIVE_INFINITY;
  }
}
