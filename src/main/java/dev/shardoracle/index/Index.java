package dev.shardoracle.index;

import java.util.List;

/** An index, loaded for one request. Its shards are in ascending order of id. */
public record Index(Mapping mapping, List<Shard> shards) {
  /** Whether any document was replaced or deleted. */
  public boolean hasDeletions() {
    return shards.stream().anyMatch(Shard::hasDeletions);
  }
}
