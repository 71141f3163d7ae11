package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Named;
import org.jspecify.annotations.Nullable;

/**
 * A difference that has yet to be explained.
 *
 * @param around the bucket that holds {@code member}
 * @param bucket which of the member's own buckets it concerns, if it concerns one
 * @param value the name of what differs; empty for a bucket that only one side has
 */
record Mismatch(
    @Nullable Place around,
    Named<?> member,
    @Nullable Place bucket,
    String value,
    @Nullable Object answer,
    @Nullable Object exact) {
  static final String ERROR_BOUND = "doc_count_error_upper_bound";
  static final String OTHER = "sum_other_doc_count";

  String path() {
    String owner = bucket == null ? Place.path(around, member) : bucket.path();
    return value.isEmpty() ? owner : owner + "." + value;
  }
}
