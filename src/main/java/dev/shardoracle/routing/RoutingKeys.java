package dev.shardoracle.routing;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Finds routing values that land on chosen shards, by counting up after a prefix. */
public final class RoutingKeys {
  private static final int MOST_TRIES = 100_000_000;
  private static final int LIGHT_TRIES = 1 << 20;
  private static final int BYTES_A_KEY = 96;

  public record Key(int shard, String routing) {}

  private RoutingKeys() {}

  /** {@code each} values for each of the shards. All of a value's documents land on its shard. */
  public static List<Key> find(
      Geometry geometry, int[] shards, int each, String prefix, Budget budget) {
    long wanted = (long) shards.length * each;
    budget.require(Limit.KEYS, wanted, "routing values to find");
    Document.requireWithin("prefix", prefix + MOST_TRIES, Document.LONGEST_ID_BYTES);
    budget.reserve(wanted * (BYTES_A_KEY + 2L * prefix.length()));
    requirePossible(geometry, shards);
    int[] lacking = new int[geometry.shardIdBound()];
    Arrays.stream(shards).forEach(shard -> lacking[shard] = each);
    List<Key> keys = new ArrayList<>();
    for (int number = 0; keys.size() < wanted; number++) {
      if (number > 0 && number % LIGHT_TRIES == 0) {
        keepGoing(number, budget);
      }
      String routing = prefix + number;
      int hash = RoutingHash.of(routing);
      int shard = geometry.shardOf(hash);
      if (lacking[shard] > 0
          && geometry.shardOf(hash + geometry.partitionSize() - 1) == shard
          && geometry.shardsOf(routing).size() == 1) {
        lacking[shard]--;
        keys.add(new Key(shard, routing));
        budget.checkTime();
      }
    }
    keys.sort(Comparator.comparingInt(Key::shard));
    return keys;
  }

  private static void keepGoing(int tries, Budget budget) {
    budget.admitHeavy();
    budget.checkTime();
    if (tries > MOST_TRIES) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "%d tries found too few routing values. Ask for a smaller count, or for one shard.",
          MOST_TRIES);
    }
  }

  private static void requirePossible(Geometry geometry, int[] shards) {
    int width = geometry.partitions() / geometry.shards();
    if (geometry.shards() > 1 && geometry.partitionSize() > width) {
      throw Code.UNSUPPORTED.refuse(
          "routing_partition_size is %d and a shard holds %d partitions, so every routing value reaches several shards and none picks one. Ask /route/search-shards which ones.",
          geometry.partitionSize(), width);
    }
    double[] shares = Shares.of(geometry);
    for (int shard : shards) {
      if (shard >= shares.length || shares[shard] == 0) {
        throw Code.INVALID_VALUE.refuse(
            "shard is %d, but no hash leads to such a shard. Give one of %s.",
            shard,
            Refusal.quote(
                Arrays.stream(geometry.shardIds())
                    .filter(id -> shares[id] > 0)
                    .mapToObj(String::valueOf)
                    .collect(Collectors.joining(", "))));
      }
    }
  }
}
