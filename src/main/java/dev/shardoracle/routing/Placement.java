package dev.shardoracle.routing;

import dev.shardoracle.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/** Where one document lands, or why that cannot be said. */
public sealed interface Placement {
  Document document();

  /** Null for a row whose index the request does not supply. */
  @Nullable Target target();

  /** {@code document} carries the routing in force, which may be an alias's. */
  record Placed(Document document, Target target, int hash, int partition, int shard)
      implements Placement {}

  /** A {@code _bulk} row whose shard cannot be known, or that the cluster would fail alone. */
  record Unplaced(Document document, @Nullable Target target, Refusal reason)
      implements Placement {}

  static Placed of(Document document, Target target, int hash) {
    int partition = target.geometry().partitionOf(hash);
    return new Placed(
        document, target, hash, partition, target.geometry().shardOf(partition, hash));
  }
}
