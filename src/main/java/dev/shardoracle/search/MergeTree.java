package dev.shardoracle.search;

import java.util.List;

/** Any grouping of shards. */
public sealed interface MergeTree {
  /** One shard, by id. */
  record Leaf(int shard) implements MergeTree {}

  /** One merge of these, in this order. */
  record Group(List<MergeTree> members) implements MergeTree {}

  /** The shards, from left to right. */
  default List<Integer> shards() {
    return this instanceof Group group
        ? group.members().stream().flatMap(member -> member.shards().stream()).toList()
        : List.of(((Leaf) this).shard());
  }
}
