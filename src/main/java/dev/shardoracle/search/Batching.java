package dev.shardoracle.search;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How the coordinator groups the shards' results. */
public sealed interface Batching {
  int DEFAULT_SIZE = 512;

  /**
   * The merges, in order. There is always a final one, even of nothing.
   *
   * @param asked the ids of all shards, in the order in which they are asked
   * @param answering those among them whose results are merged
   */
  List<Step> plan(List<Integer> asked, Set<Integer> answering);

  /**
   * As a cluster does it: a chain in which each batch starts with the one before.
   *
   * @param arrivalOrder null for the order in which the shards are asked
   */
  record Chain(int size, @Nullable List<Integer> arrivalOrder) implements Batching {
    @Override
    public List<Step> plan(List<Integer> asked, Set<Integer> answering) {
      if (arrivalOrder != null) {
        requireEachOnce("arrival_order", arrivalOrder, asked, answering);
      }
      Map<Integer, Integer> positions = new HashMap<>();
      asked.forEach(shard -> positions.put(shard, positions.size()));
      List<Step> plan = new ArrayList<>();
      // Arrival decides only who is in a batch. Within it, shards are merged in asking order.
      TreeMap<Integer, Step.Input> buffer = new TreeMap<>();
      for (int shard : requireNonNullElse(arrivalOrder, asked)) {
        if (!answering.contains(shard)) {
          continue;
        }
        // A full buffer is merged only when one more result arrives.
        if (buffer.size() >= size) {
          Step.Input partial = Step.append(plan, List.copyOf(buffer.values()));
          buffer.clear();
          buffer.put(-1, partial);
        }
        buffer.put(requireNonNull(positions.get(shard)), new Step.FromShard(shard));
      }
      Step.append(plan, List.copyOf(buffer.values()));
      return plan;
    }
  }

  /** As the request groups them. Shards without a result drop out, and so do groups of those. */
  record Tree(MergeTree.Group root) implements Batching {
    @Override
    public List<Step> plan(List<Integer> asked, Set<Integer> answering) {
      requireEachOnce("merge_tree", root.shards(), asked, answering);
      List<Step> plan = new ArrayList<>();
      Step.append(plan, inputs(root, answering, plan));
      return plan;
    }

    private static List<Step.Input> inputs(
        MergeTree.Group group, Set<Integer> answering, List<Step> plan) {
      List<Step.Input> inputs = new ArrayList<>();
      for (MergeTree member : group.members()) {
        if (member instanceof MergeTree.Group inner) {
          List<Step.Input> below = inputs(inner, answering, plan);
          if (!below.isEmpty()) {
            inputs.add(Step.append(plan, below));
          }
        } else if (member instanceof MergeTree.Leaf leaf && answering.contains(leaf.shard())) {
          inputs.add(new Step.FromShard(leaf.shard()));
        }
      }
      return inputs;
    }
  }

  private static void requireEachOnce(
      String name, List<Integer> listed, List<Integer> asked, Set<Integer> answering) {
    Set<Integer> known = new HashSet<>(asked);
    Set<Integer> seen = new HashSet<>();
    for (int shard : listed) {
      if (!known.contains(shard)) {
        throw Code.INVALID_VALUE.refuse(
            "%s names shard [%d], but the search has the shards %s. Remove it.",
            name, shard, Refusal.quote(new TreeSet<>(asked)));
      }
      if (!seen.add(shard)) {
        throw Code.INVALID_VALUE.refuse("%s names shard [%d] twice. Name it once.", name, shard);
      }
    }
    for (int shard : asked) {
      if (answering.contains(shard) && !seen.contains(shard)) {
        throw Code.INVALID_VALUE.refuse(
            "%s leaves out shard [%d], which has a result. Name every such shard.", name, shard);
      }
    }
  }
}
