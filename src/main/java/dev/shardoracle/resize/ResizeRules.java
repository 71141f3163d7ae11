package dev.shardoracle.resize;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.InPlaceSplits;
import dev.shardoracle.routing.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which splits, shrinks and clones the cluster allows.
 *
 * @param mostShards the nodes' cap on an index's shards
 */
public record ResizeRules(int mostShards) {
  private enum Obstacle {
    NOT_A_MULTIPLE,
    NOT_A_FACTOR,
    ROUTING_SHARDS,
    VIRTUAL_SHARDS,
    PARTITION_SIZE,
    CAP
  }

  /** Whether a resize computes a new routing shard count, where others inherit the source's. */
  public static boolean startsAfresh(Geometry source) {
    return source.shards() == 1 && source.engine().splitsByDefault();
  }

  /** Refuses an index whose documents a resize would not carry to where its target routes them. */
  public static void requireModelled(Geometry source) {
    if (source.layout() instanceof InPlaceSplits) {
      throw Code.UNSUPPORTED.refuse(
          "The index has split_shards_metadata, and resizing it into a new index is not modelled. Plan another in-place split with shard= and children=, or reindex.");
    }
    if (source.layout() instanceof Layout.Virtual virtual && !virtual.overrides().isEmpty()) {
      throw Code.UNSUPPORTED.refuse(
          "The index has virtual_shards_routing, and resizing it is not modelled. Reindex instead.");
    }
  }

  public Outcome resize(Geometry source, int shards) {
    Obstacle obstacle = obstacle(source, shards);
    if (obstacle != null) {
      return new Outcome.Refused(
          Operation.between(source.shards(), shards), reason(obstacle, source, shards));
    }
    return resized(source, shards, routingShards(source, shards));
  }

  /** A resize whose request names the target's routing shard count. */
  public Outcome resize(Geometry source, int shards, int routingShards) {
    Outcome plain = resize(source, shards);
    if (plain instanceof Outcome.Refused) {
      return plain;
    }
    if (!startsAfresh(source) || shards == 1) {
      return new Outcome.Refused(
          plain.operation(),
          "Only a split from one shard may choose the target's number_of_routing_shards.");
    }
    try {
      return resized(source, shards, routingShards);
    } catch (Refusal invalid) {
      return new Outcome.Refused(plain.operation(), "In the target, " + invalid.detail());
    }
  }

  /** Every count that one resize reaches, ascending. */
  public List<Integer> validTargets(Geometry source) {
    List<Integer> counts = new ArrayList<>();
    for (int shards = 1; shards <= mostShards; shards++) {
      if (obstacle(source, shards) == null) {
        counts.add(shards);
      }
    }
    return counts;
  }

  private static Resize resized(Geometry source, int shards, int routingShards) {
    return new Resize(
        source,
        new Geometry(
            shards, routingShards, source.partitionSize(), source.engine(), source.layout()));
  }

  private static int routingShards(Geometry source, int shards) {
    if (!startsAfresh(source)) {
      return source.routingShards();
    }
    int count = Geometry.defaultRoutingShards(shards, source.engine());
    // The default may be too few for the partition size, and a split can ask for more.
    while (shards > 1 && count <= source.partitionSize()) {
      count *= 2;
    }
    return count;
  }

  private @Nullable Obstacle obstacle(Geometry source, int shards) {
    if (shards < source.shards()) {
      return source.shards() % shards == 0 ? null : Obstacle.NOT_A_FACTOR;
    }
    if (shards % source.shards() != 0) {
      return Obstacle.NOT_A_MULTIPLE;
    }
    if (!startsAfresh(source) && source.routingShards() % shards != 0) {
      return Obstacle.ROUTING_SHARDS;
    }
    if (shards > mostShards) {
      return Obstacle.CAP;
    }
    if (source.layout() instanceof Layout.Virtual virtual && virtual.count() % shards != 0) {
      return Obstacle.VIRTUAL_SHARDS;
    }
    return source.partitioned() && routingShards(source, shards) <= source.partitionSize()
        ? Obstacle.PARTITION_SIZE
        : null;
  }

  private String reason(Obstacle obstacle, Geometry source, int shards) {
    return switch (obstacle) {
      case NOT_A_MULTIPLE ->
          sentence(
              "A split needs a multiple of number_of_shards (%d), and %d is not one.",
              source.shards(), shards);
      case NOT_A_FACTOR ->
          sentence(
              "A shrink needs a factor of number_of_shards (%d), and %d is not one.",
              source.shards(), shards);
      case ROUTING_SHARDS ->
          sentence(
              "A split needs a factor of number_of_routing_shards (%d), and %d is not one. That count was fixed when the index was created.",
              source.routingShards(), shards);
      case VIRTUAL_SHARDS ->
          sentence(
              "A split needs a factor of number_of_virtual_shards (%d), and %d is not one.",
              source.partitions(), shards);
      case PARTITION_SIZE ->
          sentence(
              "A clone of one shard gets the default number_of_routing_shards (%d), which must be above routing_partition_size (%d).",
              routingShards(source, shards), source.partitionSize());
      case CAP ->
          sentence(
              "An index has at most %d shards, and %d is more. If the nodes raise that cap, give theirs as max_number_of_shards.",
              mostShards, shards);
    };
  }

  private static String sentence(String pattern, int first, int second) {
    return String.format(Locale.ROOT, pattern, first, second);
  }
}
