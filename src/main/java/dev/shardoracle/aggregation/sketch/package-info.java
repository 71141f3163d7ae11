/**
 * Aggregations that send an approximation of their values. {@link
 * dev.shardoracle.aggregation.sketch.Cardinality} sends a {@link
 * dev.shardoracle.aggregation.sketch.HyperLogLog}, and {@link
 * dev.shardoracle.aggregation.sketch.Percentiles} a {@link
 * dev.shardoracle.aggregation.sketch.Digest}. Their exact twins sort all the values.
 */
@NullMarked
package dev.shardoracle.aggregation.sketch;

import org.jspecify.annotations.NullMarked;
