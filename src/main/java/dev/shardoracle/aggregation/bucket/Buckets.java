package dev.shardoracle.aggregation.bucket;

import java.util.List;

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

  public Buckets withList(List<Bucket> changed) {
    return new Buckets(changed, other, error, collected);
  }
}
