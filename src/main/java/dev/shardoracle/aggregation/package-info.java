/**
 * Aggregations, as a cluster computes them and as they truly are. Start at {@link
 * dev.shardoracle.aggregation.Aggregation}: identity, collect, merge, finish, and the exact twin.
 * {@link dev.shardoracle.aggregation.Aggregations} runs named siblings together. They read {@link
 * dev.shardoracle.aggregation.Documents} through a {@link dev.shardoracle.aggregation.Source}. The
 * kinds are in {@code .metric}, {@code .bucket} and {@code .sketch}.
 */
@NullMarked
package dev.shardoracle.aggregation;

import org.jspecify.annotations.NullMarked;
