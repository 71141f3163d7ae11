package dev.shardoracle.search;

import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.index.Segment;
import java.util.List;

/**
 * What one shard sends to the coordinator.
 *
 * @param partials the identity, if the shard was not searched
 * @param slices under concurrent segment search, what was merged into {@code partials}
 */
public record ShardResult(ShardQuery query, Partials partials, List<Slice> slices) {
  /** One slice's segments, and what was collected from them. */
  public record Slice(List<Segment> segments, Partials partials) {}

  public int id() {
    return query.shard().id();
  }

  /** Whether it takes a place in a batch. */
  public boolean answers() {
    return query.outcome() == ShardQuery.Outcome.SEARCHED;
  }
}
