package dev.shardoracle.aggregation.bucket;

import static java.util.Objects.requireNonNullElse;
import static org.apache.lucene.util.NumericUtils.doubleToSortableLong;
import static org.apache.lucene.util.NumericUtils.sortableLongToDouble;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import dev.shardoracle.routing.Layout;

/** {@code histogram}. Its keys are worked out in doubles, with all their rounding. */
public final class Histogram extends Intervals {
  private final double interval;
  private final double offset;
  private final Bounds<Double> extended;
  private final double hardMin;
  private final double hardMax;

  public Histogram(
      Source source,
      double interval,
      double offset,
      Bounds<Double> extended,
      Bounds<Double> hard,
      Layout layout,
      Aggregations subs) {
    super("histogram", source, layout, subs);
    hard.requireAround(extended);
    this.interval = interval;
    this.offset = offset;
    this.extended = extended;
    this.hardMin = requireNonNullElse(hard.min(), Double.NEGATIVE_INFINITY);
    this.hardMax = requireNonNullElse(hard.max(), Double.POSITIVE_INFINITY);
  }

  /** Groups by step number. On the cluster -0.0 is a step of its own, which merges into 0.0. */
  @Override
  void assign(Documents documents, Groups groups) {
    boolean exact = documents.scope().isExact();
    Values values = source.values(documents);
    while (values.next()) {
      double previous = Double.NEGATIVE_INFINITY;
      for (int at = values.start(); at < values.end(); at++) {
        double step = step(values.number(at));
        // The cluster checks the hard bounds against the key without its offset.
        double start = step * interval;
        if (step != previous && !(start < hardMin || start > hardMax)) {
          groups.add(Double.doubleToLongBits(exact ? step + 0.0 : step), values.document());
        }
        previous = step;
      }
    }
  }

  @Override
  public long bucketKey(long groupKey) {
    return keyOf(Double.longBitsToDouble(groupKey));
  }

  @Override
  Filling filling(boolean collected) {
    Double min = extended.min();
    Double max = extended.max();
    return new Filling(
        min == null ? null : keyOf(step(min)),
        max == null ? null : doubleToSortableLong(max + 0.0),
        key -> keyOf(step(sortableLongToDouble(key) + interval + interval / 2)));
  }

  @Override
  Number number(long key) {
    return sortableLongToDouble(key);
  }

  private double step(double value) {
    return Math.floor((value - offset) / interval);
  }

  private long keyOf(double step) {
    return doubleToSortableLong(step * interval + offset);
  }
}
