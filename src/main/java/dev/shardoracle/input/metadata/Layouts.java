package dev.shardoracle.input.metadata;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.InPlaceSplits;
import dev.shardoracle.routing.Layout;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads what only cluster state shows of a layout: moved virtual shards, and in-place splits. */
final class Layouts {
  private static final int HIGHEST_ID = 1 << 29;

  private Layouts() {}

  static Geometry apply(Geometry geometry, Fields index) {
    Layout splits =
        index.has("split_shards_metadata")
            ? splits(index.object("split_shards_metadata"), geometry)
            : Layout.PLAIN;
    if (geometry.layout() instanceof Layout.Virtual virtual) {
      if (splits instanceof InPlaceSplits) {
        throw Code.UNSUPPORTED.refuse(
            "The index has both number_of_virtual_shards and split_shards_metadata, which the cluster does not combine.");
      }
      return geometry.withLayout(
          new Layout.Virtual(
              virtual.count(),
              overrides(index.node().path("virtual_shards_routing"), geometry.shards())));
    }
    return geometry.withLayout(splits);
  }

  /** The cluster passes over an override that names no shard, and so do we. */
  private static Map<Integer, Integer> overrides(JsonNode listed, int shards) {
    Map<Integer, Integer> overrides = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : listed.properties()) {
      Long virtual = Fields.parseWhole(entry.getKey());
      Long shard = Fields.parseWhole(entry.getValue().asString(""));
      if (virtual != null
          && entry.getKey().equals(String.valueOf(virtual.intValue()))
          && shard != null
          && shard >= 0
          && shard < shards) {
        overrides.put(virtual.intValue(), shard.intValue());
      }
    }
    return Map.copyOf(overrides);
  }

  private static Layout splits(Fields metadata, Geometry geometry) {
    int roots = geometry.shards();
    int maxShardId = metadata.integer("max_shard_id", 0, HIGHEST_ID, roots - 1);
    Map<Integer, List<InPlaceSplits.Range>> ranges =
        ranges(metadata, "root_shards_to_all_children", roots - 1, maxShardId);
    Map<Integer, List<InPlaceSplits.Range>> children =
        ranges(metadata, "parent_to_child_shards", HIGHEST_ID, HIGHEST_ID);
    if (ranges.isEmpty() && children.isEmpty()) {
      return Layout.PLAIN;
    }
    if (metadata.integer("num_of_root_shards", 1, HIGHEST_ID, roots) != roots) {
      throw Code.UNSUPPORTED.refuse(
          "split_shards_metadata.num_of_root_shards is %s but number_of_shards is %d, which is not modelled.",
          metadata.required("num_of_root_shards"), roots);
    }
    Set<Integer> used = new HashSet<>(children.keySet());
    Stream.concat(ranges.values().stream(), children.values().stream())
        .flatMap(List::stream)
        .forEach(range -> used.add(range.shardId()));
    IntStream.range(0, Math.min(roots, (int) Limit.SHARDS.standard())).forEach(used::add);
    return new InPlaceSplits(ranges, maxShardId, Set.copyOf(used), Set.copyOf(children.keySet()));
  }

  private static Map<Integer, List<InPlaceSplits.Range>> ranges(
      Fields metadata, String name, int highestParent, int highestChild) {
    Map<Integer, List<InPlaceSplits.Range>> byParent = new TreeMap<>();
    Fields parents = metadata.has(name) ? metadata.object(name) : Fields.empty();
    for (String parent : parents.names()) {
      int id =
          (int)
              Fields.whole(
                  parents.node().stringNode(parent), parents.path() + " key", 0, highestParent);
      byParent.put(
          id,
          parents.list(parent).stream()
              .map(child -> range(Fields.of(child, parents.pathOf(parent)), highestChild))
              .sorted(Comparator.comparingInt(InPlaceSplits.Range::start))
              .toList());
    }
    return byParent;
  }

  private static InPlaceSplits.Range range(Fields child, int highestId) {
    return new InPlaceSplits.Range(
        child.requiredInteger("shard_id", 0, highestId),
        child.requiredInteger("start", Integer.MIN_VALUE, Integer.MAX_VALUE),
        child.requiredInteger("end", Integer.MIN_VALUE, Integer.MAX_VALUE));
  }
}
