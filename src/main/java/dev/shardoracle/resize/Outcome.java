package dev.shardoracle.resize;

import dev.shardoracle.routing.Geometry;
import java.util.List;

/** The cluster's answer to a change of shards. */
public sealed interface Outcome {
  Operation operation();

  record Refused(Operation operation, String reason) implements Outcome {}

  /** A change that the cluster allows. Documents land where {@link #target} routes them. */
  sealed interface Allowed extends Outcome permits Resize, InPlaceSplit {
    Geometry source();

    Geometry target();

    /** The target's shards that take documents from this shard of the source, ascending. */
    List<Integer> targetsOf(int shard);
  }
}
