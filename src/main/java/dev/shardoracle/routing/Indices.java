package dev.shardoracle.routing;

import org.jspecify.annotations.Nullable;

/** The indices that a request can name: pasted, or on the live cluster. */
@FunctionalInterface
public interface Indices {
  /** The index, or the write index of the alias or data stream; null if there is none. */
  @Nullable Target find(String name);
}
