package dev.shardoracle.routing;

import dev.shardoracle.refusal.Code;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * OpenSearch's finished in-place splits.
 *
 * @param ranges for each root shard that was split, its living descendants, ascending by range
 * @param maxShardId the highest shard id ever given out
 * @param usedIds ids that a new child cannot take: living, split, or held by a split in progress
 * @param parents the shards that were split, or are being split
 */
public record InPlaceSplits(
    Map<Integer, List<Range>> ranges, int maxShardId, Set<Integer> usedIds, Set<Integer> parents)
    implements Layout {

  /** The signed hashes that a shard holds, both ends included. */
  public record Range(int shardId, int start, int end) {}

  public InPlaceSplits {
    ranges.forEach(InPlaceSplits::requireWhole);
  }

  /** The living shards that descend from a root: itself, if it was never split. */
  public List<Range> leavesOf(int root) {
    List<Range> leaves = ranges.get(root);
    return leaves != null ? leaves : List.of(new Range(root, Integer.MIN_VALUE, Integer.MAX_VALUE));
  }

  int shardOf(int root, int hash) {
    List<Range> leaves = ranges.get(root);
    if (leaves == null) {
      return root;
    }
    int low = 0;
    int high = leaves.size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (hash > leaves.get(middle).end()) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return leaves.get(low).shardId();
  }

  private static void requireWhole(int root, List<Range> leaves) {
    long next = Integer.MIN_VALUE;
    boolean joined = true;
    for (Range leaf : leaves) {
      joined &= leaf.start() == next && leaf.end() >= leaf.start();
      next = leaf.end() + 1L;
    }
    if (!joined || next != Integer.MAX_VALUE + 1L) {
      throw Code.INVALID_GEOMETRY.refuse(
          "split_shards_metadata: the children of shard %d do not cover every hash exactly once. Paste the metadata unchanged.",
          root);
    }
  }
}
