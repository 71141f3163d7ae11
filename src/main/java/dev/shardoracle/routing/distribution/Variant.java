package dev.shardoracle.routing.distribution;

import dev.shardoracle.routing.Geometry;

/** One way to place a request's documents. */
public record Variant(Geometry geometry, boolean ignoreRouting) {
  public static Variant of(Geometry geometry) {
    return new Variant(geometry, false);
  }
}
