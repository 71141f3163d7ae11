package dev.shardoracle.routing.distribution;

import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.InPlaceSplits;
import java.util.Arrays;
import java.util.List;

/** One variant's documents and weight, by shard. */
final class Tally {
  private static final int MOST_PARTITIONS = 4096;

  private final Variant variant;
  private final long[] docs;
  private final double[] weights;

  /**
   * Bare ids are counted by partition, which leaves one division for each partition, not each id.
   */
  private final long[] byPartition;

  Tally(Variant variant) {
    this.variant = variant;
    Geometry geometry = variant.geometry();
    docs = new long[geometry.shardIdBound()];
    weights = new double[docs.length];
    boolean partitionSettlesShard = !(geometry.layout() instanceof InPlaceSplits);
    byPartition =
        new long
            [partitionSettlesShard && geometry.partitions() <= MOST_PARTITIONS
                ? geometry.partitions()
                : 0];
  }

  Variant variant() {
    return variant;
  }

  void add(int shard, double weight) {
    docs[shard]++;
    weights[shard] += weight;
  }

  /** Adds a document of weight 1 for each hash. */
  void addAll(int[] hashes, int size) {
    Geometry geometry = variant.geometry();
    if (byPartition.length == 0) {
      for (int index = 0; index < size; index++) {
        add(geometry.shardOf(hashes[index]), 1);
      }
    } else {
      for (int index = 0; index < size; index++) {
        byPartition[geometry.partitionOf(hashes[index])]++;
      }
    }
  }

  List<Distribution.Shard> shards() {
    Geometry geometry = variant.geometry();
    long[] bare = new long[docs.length];
    for (int partition = 0; partition < byPartition.length; partition++) {
      bare[geometry.shardOf(partition)] += byPartition[partition];
    }
    return Arrays.stream(geometry.shardIds())
        .mapToObj(
            shard ->
                new Distribution.Shard(
                    shard, docs[shard] + bare[shard], weights[shard] + bare[shard]))
        .toList();
  }
}
