package dev.shardoracle.routing;

import java.util.Map;

/** How hashes are dealt to shards, beyond the counts in a {@link Geometry}. */
public sealed interface Layout permits Layout.Plain, Layout.Virtual, InPlaceSplits {
  Layout PLAIN = new Plain();

  /** The engine's own formula, and nothing on top. */
  record Plain() implements Layout {}

  /** OpenSearch's virtual shards, and those of them that were moved to another shard. */
  record Virtual(int count, Map<Integer, Integer> overrides) implements Layout {}
}
