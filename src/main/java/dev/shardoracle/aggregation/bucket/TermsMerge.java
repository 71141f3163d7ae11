package dev.shardoracle.aggregation.bucket;

import com.carrotsearch.hppc.IntArrayList;
import dev.shardoracle.aggregation.Merging;
import java.util.ArrayList;
import java.util.List;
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
    List<Bucket> merged = new ArrayList<>();
    KeyMerge.run(
        partials,
        options.order().isByKeyDescending(),
        (same, inputs) -> merged.add(terms.combine(same, bucketError(same, inputs), merging)));
    long other = partials.stream().mapToLong(Buckets::other).sum();
    boolean loneAndUncut = partials.size() == 1 && partials.get(0).error() <= 0;
    long error = loneAndUncut && totalError != UNBOUNDED ? 0 : totalError;
    if (merging.phase() == Merging.Phase.PARTIAL) {
      // What this cuts is not added to the other documents.
      boolean cuts = options.order().isByKey() && options.minDocCount() == 0;
      int size = cuts ? Math.min(options.size(), merged.size()) : merged.size();
      return new Buckets(merged.subList(0, size), other, error, true);
    }
    boolean slices = merging.phase() == Merging.Phase.SLICE;
    long minCount = slices ? options.shardMinDocCount() : options.minDocCount();
    // Nor are the buckets under the minimum.
    merged.removeIf(bucket -> bucket.count() < minCount);
    List<Bucket> best = options.order().best(merged, slices ? options.shardSize() : options.size());
    other += TermsCut.total(merged) - TermsCut.total(best);
    if (merged.size() > 1) {
      best = options.order().afterComparing(best);
    }
    return new Buckets(slices ? terms.inKeyOrder(best) : best, other, error, true);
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
