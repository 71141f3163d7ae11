package dev.shardoracle.aggregation.bucket;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.refusal.Allowance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One merge of terms partials, with the cluster's error bounds and all their quirks. */
final class TermsMerge {
  private static final long UNBOUNDED = -1;

  private final TopTerms terms;
  private final TermsOptions options;
  private final List<Buckets> partials;
  private final Merging merging;
  private final long[] errors;
  private final long totalError;

  TermsMerge(TopTerms terms, List<Buckets> partials, Merging merging) {
    this.terms = terms;
    this.options = terms.options();
    this.partials = partials;
    this.merging = merging;
    this.errors = partials.stream().mapToLong(this::errorOf).toArray();
    this.totalError =
        LongStream.of(errors).anyMatch(error -> error == UNBOUNDED)
            ? UNBOUNDED
            : LongStream.of(errors).sum();
  }

  Buckets run() {
    long other = partials.stream().mapToLong(Buckets::other).sum();
    boolean loneAndUncut = partials.size() == 1 && partials.get(0).error() <= 0;
    long error = loneAndUncut && totalError != UNBOUNDED ? 0 : totalError;
    Order order = options.order();
    if (merging.phase() == Merging.Phase.PARTIAL) {
      // What this cuts is not added to the other documents.
      int size = order.isByKey() && options.minDocCount() == 0 ? options.size() : Integer.MAX_VALUE;
      return new Buckets(merge(number -> number < size), other, error, true);
    }
    boolean slices = merging.phase() == Merging.Phase.SLICE;
    long minCount = slices ? options.shardMinDocCount() : options.minDocCount();
    int size = slices ? options.shardSize() : options.size();
    try (Allowance scratch = new Allowance(merging.allowance().budget())) {
      // Counting first spares merging the nested aggregations of the terms that lose.
      LongArrayList keys = new LongArrayList();
      LongArrayList counts = new LongArrayList();
      walk(
          (number, same, inputs) -> {
            scratch.take(4L * Long.BYTES);
            keys.add(same.get(0).key());
            counts.add(TermsCut.total(same));
          });
      IntPredicate eligible = number -> counts.get(number) >= minCount;
      IntPredicate contending = eligible;
      if (!order.readsValues()) {
        BitSet winners = new BitSet();
        IntStream.of(order.best(Order.Candidates.of(keys, counts), minCount, size))
            .forEach(winners::set);
        contending = winners::get;
      }
      List<Bucket> contenders = merge(contending);
      List<Bucket> best = order.best(contenders, size);
      // Nor are the buckets under the minimum.
      other +=
          IntStream.range(0, keys.size()).filter(eligible).mapToLong(counts::get).sum()
              - TermsCut.total(best);
      if (contenders.size() > 1) {
        best = order.afterComparing(best);
      }
      return new Buckets(slices ? terms.inKeyOrder(best) : best, other, error, true);
    }
  }

  /** The merged buckets of some of the terms, which are numbered in key order. */
  private List<Bucket> merge(IntPredicate wanted) {
    List<Bucket> merged = new ArrayList<>();
    walk(
        (number, same, inputs) -> {
          if (wanted.test(number)) {
            merged.add(terms.combine(same, bucketError(same, inputs), merging));
          }
        });
    return merged;
  }

  private void walk(KeyMerge.Receiver receiver) {
    KeyMerge.run(partials, options.order().isByKeyDescending(), receiver);
  }

  /**
   * The most documents that a term could have which this partial left out. An earlier merge's true
   * 0 reads as "not worked out", which is why the bound depends on the batch size.
   */
  private long errorOf(Buckets partial) {
    if (partial.list().size() < options.shardSize() || options.order().isByKey()) {
      return 0;
    }
    if (!options.order().isByCountDescending()) {
      return UNBOUNDED;
    }
    return partial.error() > 0
        ? partial.error()
        : partial.list().stream().mapToLong(Bucket::count).min().orElseThrow();
  }

  /** The errors of the partials that lack this bucket, unless a running total of -1 sticks. */
  private long bucketError(List<Bucket> same, IntArrayList inputs) {
    long running = 0;
    for (int at = 0; at < same.size() && running != UNBOUNDED; at++) {
      running += same.get(at).error() - errors[inputs.get(at)];
    }
    return totalError == UNBOUNDED ? UNBOUNDED : running + totalError;
  }
}
