package dev.shardoracle.laws;

import dev.shardoracle.index.Shard;
import dev.shardoracle.search.Batching;
import dev.shardoracle.search.MergeTree;
import java.util.List;
import java.util.Set;

/**
 * Which shards a search has, and how their results are grouped.
 *
 * @param shards ids, in the order in which the index lists them
 */
record Arrangement(List<Integer> shards, Batching batching) {
  /** Ids below zero are not the user's: an odd one is an empty shard, and an even one absent. */
  static int added(int number, boolean absent) {
    return -2 * number - (absent ? 2 : 1);
  }

  static Shard.State stateOfAdded(int id) {
    return id % 2 == 0 ? Shard.State.SKIPPED : Shard.State.DOCUMENTS;
  }

  static Arrangement inBatches(List<Integer> shards, int size) {
    return new Arrangement(shards, new Batching.Chain(size, null));
  }

  /** The same, with only some of its shards. */
  Arrangement keeping(Set<Integer> kept) {
    List<Integer> remaining = shards.stream().filter(kept::contains).toList();
    if (batching instanceof Batching.Chain chain) {
      List<Integer> order = chain.arrivalOrder();
      return new Arrangement(
          remaining,
          new Batching.Chain(
              chain.size(), order == null ? null : order.stream().filter(kept::contains).toList()));
    }
    return new Arrangement(
        remaining, new Batching.Tree(keeping(((Batching.Tree) batching).root(), kept)));
  }

  private static MergeTree.Group keeping(MergeTree.Group group, Set<Integer> kept) {
    return new MergeTree.Group(
        group.members().stream()
            .map(member -> member instanceof MergeTree.Group inner ? keeping(inner, kept) : member)
            .filter(member -> member.shards().stream().anyMatch(kept::contains))
            .toList());
  }
}
