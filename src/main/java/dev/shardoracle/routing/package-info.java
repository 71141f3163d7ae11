/**
 * Where a document lands. Start at {@link dev.shardoracle.routing.Geometry}, which turns a {@link
 * dev.shardoracle.routing.RoutingHash} into a shard. Documents arrive as a {@link
 * dev.shardoracle.routing.DocumentStream} of batches, so that no request holds them all.
 */
@NullMarked
package dev.shardoracle.routing;

import org.jspecify.annotations.NullMarked;
