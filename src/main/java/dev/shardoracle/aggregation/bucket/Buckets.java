package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Partials;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The partial of any bucket aggregation. Until the final merge, its buckets are in key order.
 *
 * @param other for terms, the documents in buckets that were cut
 * @param error for terms, the cluster's bound on any bucket's error, or -1 if it has none
 * @param collected false for an identity that no collector made, as in a gap of a histogram
 */
public record Buckets(List<Bucket> list, long other, long error, boolean collected) {
  static final Buckets NONE = new Buckets(List.of(), 0, 0, false);

  Buckets(List<Bucket> list) {
    this(list, 0, 0, true);
  }

  /** The bucket with this key, in a partial that is still in key order, ascending or descending. */
  public @Nullable Bucket find(long key) {
    Comparator<Bucket> byKey = Comparator.comparingLong(Bucket::key);
    boolean descending = list.size() > 1 && list.get(0).key() > list.get(1).key();
    int at =
        Collections.binarySearch(
            list, new Bucket(key, 0, 0, Partials.NONE), descending ? byKey.reversed() : byKey);
    return at < 0 ? null : list.get(at);
  }

  public Buckets withList(List<Bucket> changed) {
    return new Buckets(changed, other, error, collected);
  }
}
