package dev.shardoracle.routing;

import dev.shardoracle.refusal.Code;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Everything about an index that decides where a document lands. */
public record Geometry(
    int shards, int routingShards, int partitionSize, Engine engine, Layout layout) {
  /** The cluster's cap on {@code number_of_shards}, unless its nodes raise it. */
  public static final int DEFAULT_MOST_SHARDS = 1024;

  public Geometry {
    if (shards < 1) {
      throw Code.INVALID_GEOMETRY.refuse("number_of_shards is %d. Give 1 or more.", shards);
    }
    requireMultiple("number_of_routing_shards", routingShards, shards);
    if (partitionSize != 1 && (partitionSize < 1 || partitionSize >= routingShards)) {
      throw Code.INVALID_GEOMETRY.refuse(
          "routing_partition_size is %d. Give 1, or a count below number_of_routing_shards (%d).",
          partitionSize, routingShards);
    }
    if (layout instanceof Layout.Virtual virtual) {
      requireMultiple("number_of_virtual_shards", virtual.count(), shards);
      if (!engine.isOpenSearchSince(3, 6)) {
        throw Code.INVALID_GEOMETRY.refuse(
            "number_of_virtual_shards is %d, but %s has no virtual shards. They need OpenSearch 3.6 or later.",
            virtual.count(), engine.label());
      }
    }
  }

  /** An OpenSearch index with every other setting at its default. */
  public static Geometry of(int shards) {
    return new Geometry(
        shards,
        defaultRoutingShards(shards, Engine.OPENSEARCH),
        1,
        Engine.OPENSEARCH,
        Layout.PLAIN);
  }

  /** The count doubled as often as fits within 1,024, and at least once. */
  public static int defaultRoutingShards(int shards, Engine engine) {
    int ceilingLog2 = Integer.SIZE - Integer.numberOfLeadingZeros(shards - 1);
    return engine.splitsByDefault() ? shards << Math.max(1, 10 - ceilingLog2) : shards;
  }

  public boolean partitioned() {
    return partitionSize > 1;
  }

  /** The hash that places a document. The sum wraps at 32 bits, as on the cluster. */
  public int hash(int keyHash, int idHash) {
    return partitioned() ? keyHash + Math.floorMod(idHash, partitionSize) : keyHash;
  }

  /** How many partitions the hashes of writes and GETs are folded into. */
  public int partitions() {
    if (layout instanceof Layout.Virtual virtual) {
      return virtual.count();
    }
    return engine.routesByModulo() ? shards : routingShards;
  }

  public int partitionOf(int hash) {
    int partitions = partitions();
    // Usually a power of two, where a mask gives the same as a division at a tenth of the cost.
    return Integer.bitCount(partitions) == 1
        ? hash & (partitions - 1)
        : Math.floorMod(hash, partitions);
  }

  /** The shard of a write or a GET. */
  public int shardOf(int hash) {
    return shardOf(partitionOf(hash), hash);
  }

  /** The shard that owns a partition; the hash matters only after an in-place split. */
  public int shardOf(int partition, int hash) {
    int shard = partition / (partitions() / shards);
    if (layout instanceof InPlaceSplits splits) {
      return splits.shardOf(shard, hash);
    }
    if (layout instanceof Layout.Virtual virtual && !virtual.overrides().isEmpty()) {
      return virtual.overrides().getOrDefault(partition, shard);
    }
    return shard;
  }

  /** The geometry that a routed search goes by: it ignores virtual shards. */
  public Geometry forSearch() {
    return layout instanceof Layout.Virtual ? withLayout(Layout.PLAIN) : this;
  }

  /** Every shard that can hold a document with this routing value. */
  public SortedSet<Integer> shardsOf(String routing) {
    SortedSet<Integer> reached = new TreeSet<>();
    int hash = RoutingHash.of(routing);
    for (int offset = 0; offset < partitionSize; offset++) {
      reached.add(shardOf(hash + offset));
    }
    return reached;
  }

  /** The ids of the living shards, ascending. */
  public int[] shardIds() {
    IntStream roots = IntStream.range(0, shards);
    if (layout instanceof InPlaceSplits splits) {
      return roots
          .flatMap(root -> splits.leavesOf(root).stream().mapToInt(InPlaceSplits.Range::shardId))
          .sorted()
          .toArray();
    }
    return roots.toArray();
  }

  /** One more than the highest shard id: the length of an array indexed by shard. */
  public int shardIdBound() {
    return layout instanceof InPlaceSplits splits
        ? Math.max(shards, splits.maxShardId() + 1)
        : shards;
  }

  public Geometry withLayout(Layout other) {
    return new Geometry(shards, routingShards, partitionSize, engine, other);
  }

  private static void requireMultiple(String name, int count, int shards) {
    if (count < shards || count % shards != 0) {
      throw Code.INVALID_GEOMETRY.refuse(
          "%s is %d. Give a multiple of number_of_shards (%d), such as %d.",
          name, count, shards, shards * 2L);
    }
  }
}
