package dev.shardoracle.laws;

import com.carrotsearch.hppc.LongHashSet;
import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.bucket.Bucket;
import dev.shardoracle.aggregation.bucket.Bucketing;
import dev.shardoracle.aggregation.bucket.Buckets;
import dev.shardoracle.aggregation.bucket.TopTerms;
import dev.shardoracle.aggregation.metric.Avg;
import dev.shardoracle.aggregation.metric.Metric;
import dev.shardoracle.aggregation.metric.Total;
import dev.shardoracle.aggregation.metric.Totals;
import dev.shardoracle.query.Query;
import dev.shardoracle.query.Rewrite;
import dev.shardoracle.refusal.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A planted bug. Each wraps the right merge or rewrite, and leaves it untouched. */
public enum Fault implements MergeDecorator {
  NAN_WHEN_EMPTY("A merge of avg gives a NaN sum when it has no values, and NaN never recovers."),
  ZERO_IDENTITY("A merge of min or max starts from 0, not from infinity."),
  SENTINEL_IN_EMPTY_SUM("An empty sum is marked with -1, which a merge then adds."),
  AVERAGE_OF_AVERAGES("A merge of avg takes the mean of its inputs' averages, an empty one as 0."),
  TERMS_TRIMMED_IN_PARTIAL_REDUCE("A partial reduce of terms keeps only the best size buckets."),
  MIN_DOC_COUNT_IN_PARTIAL_REDUCE(
      "A partial reduce drops the buckets that are still under min_doc_count."),
  RANGE_BOUNDARY(
      "The rewrite swaps gt with gte and lt with lte, so a range is wrong at its boundary.");

  private static final double SENTINEL = -1;

  private final String description;

  Fault(String description) {
    this.description = description;
  }

  public static Fault named(String label) {
    return Arrays.stream(values())
        .filter(fault -> fault.label().equals(label))
        .findAny()
        .orElseThrow(() -> Names.unknown("fault", label, labels()));
  }

  public static List<String> labels() {
    return Arrays.stream(values()).map(Fault::label).toList();
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String description() {
    return description;
  }

  public Rewrite rewrite() {
    return this == RANGE_BOUNDARY
        ? (query, shard) -> Rewrite.STANDARD.apply(query.mapLeaves(Fault::swapBoundary), shard)
        : Rewrite.STANDARD;
  }

  @Override
  @SuppressWarnings("unchecked") // The kind of aggregation settles P.
  public <P> P merge(Aggregation<P> aggregation, List<P> inputs, Merging merging) {
    P right = aggregation.merge(inputs, merging);
    if (aggregation instanceof Metric metric) {
      return (P) spoil(metric, (List<Totals>) inputs, (Totals) right);
    }
    if (aggregation instanceof Bucketing bucketing && merging.phase() == Merging.Phase.PARTIAL) {
      return (P) spoil(bucketing, (Buckets) right);
    }
    return right;
  }

  private Totals spoil(Metric metric, List<Totals> inputs, Totals right) {
    boolean averages = metric instanceof Avg;
    if (this == NAN_WHEN_EMPTY && averages && right.count() == 0) {
      return right.with(Total.SUM, Double.NaN);
    }
    if (this == AVERAGE_OF_AVERAGES && averages) {
      double sum =
          inputs.stream().filter(input -> input.count() > 0).mapToDouble(Totals::average).sum();
      return right.with(Total.SUM, sum / inputs.size() * (double) right.count());
    }
    if (this == SENTINEL_IN_EMPTY_SUM && metric.sent().contains(Total.SUM)) {
      return right.with(
          Total.SUM,
          right.sum() + SENTINEL * (double) inputs.stream().filter(metric::isIdentity).count());
    }
    if (this == ZERO_IDENTITY) {
      Totals low =
          metric.sent().contains(Total.MIN)
              ? right.with(Total.MIN, Math.min(0, right.min()))
              : right;
      return metric.sent().contains(Total.MAX)
          ? low.with(Total.MAX, Math.max(0, right.max()))
          : low;
    }
    return right;
  }

  private Buckets spoil(Bucketing bucketing, Buckets right) {
    List<Bucket> kept = new ArrayList<>(right.list());
    if (this == MIN_DOC_COUNT_IN_PARTIAL_REDUCE) {
      kept.removeIf(bucket -> bucket.count() < bucketing.minDocCount());
      return right.withList(kept);
    }
    if (this == TERMS_TRIMMED_IN_PARTIAL_REDUCE && bucketing instanceof TopTerms terms) {
      LongHashSet best = new LongHashSet();
      terms
          .options()
          .order()
          .best(new ArrayList<>(kept), terms.options().size())
          .forEach(bucket -> best.add(bucket.key()));
      long cut =
          kept.stream()
              .filter(bucket -> !best.contains(bucket.key()))
              .mapToLong(Bucket::count)
              .sum();
      kept.removeIf(bucket -> !best.contains(bucket.key()));
      return new Buckets(kept, right.other() + cut, right.error(), right.collected());
    }
    return right;
  }

  private static Query swapBoundary(Query.Leaf leaf) {
    return leaf instanceof Query.Range range
        ? new Query.Range(
            range.field(), swap(range.lower()), swap(range.upper()), range.format(), range.zone())
        : leaf;
  }

  private static Query.@Nullable Bound swap(Query.@Nullable Bound bound) {
    return bound == null ? null : new Query.Bound(bound.value(), !bound.inclusive());
  }
}
