/**
 * Reads a search body. {@link dev.shardoracle.input.dsl.SearchReader} is the way in, and {@link
 * dev.shardoracle.input.dsl.AggregationReader} lists the aggregations. What the cluster accepts but
 * we do not model is refused by name.
 */
@NullMarked
package dev.shardoracle.input.dsl;

import org.jspecify.annotations.NullMarked;
