package dev.shardoracle.benchmark;

import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.IntFunction;
import org.opensearch.cluster.routing.Murmur3HashFunction;

/** Kinds of id, and where OpenSearch's own hash class puts them. */
enum Ids {
  SHORT,
  UUIDS,
  NON_ASCII;

  /** The same id for the same seed and number, so that a check need not keep them all. */
  String id(long seed, int number) {
    SplittableRandom random = new SplittableRandom(seed + number);
    return switch (this) {
      case SHORT -> "user-" + random.nextInt(100_000_000);
      case UUIDS -> new UUID(random.nextLong(), random.nextLong()).toString();
      case NON_ASCII -> "заказ-日本-" + random.nextInt(100_000_000);
    };
  }

  /** For a power of two of shards, with the default routing shard count. */
  static int shard(String key, int shards) {
    int routingShards = Math.max(1024, shards * 2);
    return Math.floorMod(Murmur3HashFunction.hash(key), routingShards) / (routingShards / shards);
  }

  static long[] counts(int total, int shards, IntFunction<String> keys) {
    long[] counts = new long[shards];
    for (int number = 0; number < total; number++) {
      counts[shard(keys.apply(number), shards)]++;
    }
    return counts;
  }
}
