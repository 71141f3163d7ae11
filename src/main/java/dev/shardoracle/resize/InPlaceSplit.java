package dev.shardoracle.resize;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.InPlaceSplits;
import dev.shardoracle.routing.InPlaceSplits.Range;
import dev.shardoracle.routing.Layout;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One shard split inside its index, its range of hashes dealt out among children. */
public record InPlaceSplit(Geometry source, Geometry target, int parent, List<Range> children)
    implements Outcome.Allowed {
  /** A child must hold more hashes than this. */
  private static final int NARROWEST = 1000;

  public static Outcome of(Geometry source, int shard, int children, Budget budget) {
    if (source.engine().elasticsearch()) {
      return refused("Only OpenSearch splits a shard in place, and Elasticsearch made this index.");
    }
    if (source.layout() instanceof Layout.Virtual) {
      return refused("An index with number_of_virtual_shards cannot split a shard in place.");
    }
    InPlaceSplits earlier = splitsOf(source);
    for (int root = 0; root < source.shards(); root++) {
      for (Range leaf : earlier.leavesOf(root)) {
        if (leaf.shardId() == shard) {
          return split(source, earlier, root, leaf, children, budget);
        }
      }
    }
    return refused(
        earlier.parents().contains(shard)
            ? "Shard " + shard + " has already been split. Split one of its children."
            : "The index has no shard " + shard + ".");
  }

  @Override
  public Operation operation() {
    return Operation.IN_PLACE_SPLIT;
  }

  @Override
  public List<Integer> targetsOf(int shard) {
    return shard == parent ? children.stream().map(Range::shardId).toList() : List.of(shard);
  }

  private static Outcome split(
      Geometry source, InPlaceSplits earlier, int root, Range parent, int count, Budget budget) {
    if (earlier.parents().contains(parent.shardId())) {
      return refused("A split of shard " + parent.shardId() + " is already in progress.");
    }
    long hashes = (long) parent.end() - parent.start() + 1;
    long width = hashes / count;
    if (width <= NARROWEST) {
      return refused(
          String.format(
              Locale.ROOT,
              "Shard %d holds %d hashes, and each child needs over %d, so %d children are too many.",
              parent.shardId(),
              hashes,
              NARROWEST,
              count));
    }
    budget.require(Limit.SHARDS, (long) source.shardIdBound() + count, "shards (with children)");
    Set<Integer> used = new HashSet<>(earlier.usedIds());
    List<Range> children = new ArrayList<>();
    int id = 0;
    for (int child = 0; child < count; child++) {
      // Gaps, which cancelled splits leave, are filled first.
      while (!used.add(id)) {
        id++;
      }
      long start = parent.start() + child * width;
      children.add(
          new Range(
              id, (int) start, child == count - 1 ? parent.end() : (int) (start + width - 1)));
    }
    List<Range> leaves = new ArrayList<>(earlier.leavesOf(root));
    leaves.addAll(leaves.indexOf(parent), children);
    leaves.remove(parent);
    Map<Integer, List<Range>> ranges = new TreeMap<>(earlier.ranges());
    ranges.put(root, leaves);

    Set<Integer> parents = new HashSet<>(earlier.parents());
    parents.add(parent.shardId());
    Layout layout = new InPlaceSplits(ranges, Math.max(id, earlier.maxShardId()), used, parents);
    return new InPlaceSplit(source, source.withLayout(layout), parent.shardId(), children);
  }

  private static InPlaceSplits splitsOf(Geometry source) {
    return source.layout() instanceof InPlaceSplits splits
        ? splits
        : new InPlaceSplits(
            Map.of(),
            source.shards() - 1,
            IntStream.range(0, source.shards()).boxed().collect(Collectors.toSet()),
            Set.of());
  }

  private static Outcome refused(String reason) {
    return new Outcome.Refused(Operation.IN_PLACE_SPLIT, reason);
  }
}
