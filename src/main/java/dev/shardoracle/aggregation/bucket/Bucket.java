package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Partials;

/**
 * One bucket of a partial.
 *
 * @param error for terms, the cluster's bound on the documents that the count misses
 */
public record Bucket(long key, long count, long error, Partials subs) {
  /** The heap that it takes, with its place in a list. */
  static final int BYTES = 88;
}
