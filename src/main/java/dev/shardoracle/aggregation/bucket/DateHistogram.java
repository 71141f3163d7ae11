package dev.shardoracle.aggregation.bucket;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import dev.shardoracle.routing.Layout;

/** {@code date_histogram}. Its keys are milliseconds. */
public final class DateHistogram extends Intervals {
  private final DateRounding rounding;
  private final long offset;
  private final Bounds<Long> extended;
  private final long hardMin;
  private final long hardMax;

  public DateHistogram(
      Source source,
      DateRounding rounding,
      long offset,
      Bounds<Long> extended,
      Bounds<Long> hard,
      Layout layout,
      Aggregations subs) {
    super("date_histogram", source, layout, subs);
    this.rounding = rounding;
    this.offset = offset;
    // Both kinds of bounds are rounded without the offset.
    Bounds<Long> roundedExtended = extended.map(rounding::floor);
    Bounds<Long> roundedHard = hard.map(rounding::floor);
    roundedHard.requireAround(roundedExtended);
    this.extended = roundedExtended.map(bound -> bound + offset);
    this.hardMin = requireNonNullElse(roundedHard.min(), Long.MIN_VALUE);
    this.hardMax = requireNonNullElse(roundedHard.max(), Long.MAX_VALUE);
  }

  @Override
  void assign(Documents documents, Groups groups) {
    Values values = source.values(documents);
    while (values.next()) {
      long previous = Long.MIN_VALUE;
      for (int at = values.start(); at < values.end(); at++) {
        long key = rounding.floor(values.whole(at) - offset) + offset;
        if (key != previous && key >= hardMin && key < hardMax) {
          groups.add(key, values.document());
        }
        previous = key;
      }
    }
  }

  /** In another histogram's gap, the cluster steps from key to key with twice the offset. */
  @Override
  Filling filling(boolean collected) {
    long shift = collected ? offset : 2 * offset;
    return new Filling(extended.min(), extended.max(), key -> rounding.next(key - shift) + shift);
  }

  @Override
  Number number(long key) {
    return key;
  }
}
