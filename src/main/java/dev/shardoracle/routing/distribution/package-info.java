/**
 * How documents spread. A {@link dev.shardoracle.routing.distribution.Census} counts a stream once,
 * for any number of geometries, in bounded memory, and gives a {@link
 * dev.shardoracle.routing.distribution.Distribution} for each.
 */
@NullMarked
package dev.shardoracle.routing.distribution;

import org.jspecify.annotations.NullMarked;
