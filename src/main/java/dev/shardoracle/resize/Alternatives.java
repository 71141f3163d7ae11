package dev.shardoracle.resize;

import dev.shardoracle.routing.Geometry;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * What can be done when one resize does not reach a count.
 *
 * @param nearest the valid counts on either side of it
 * @param route resizes that reach it in turn; empty if only a reindex does
 */
public record Alternatives(List<Integer> nearest, List<Resize> route) {
  public static Alternatives of(ResizeRules rules, Geometry source, int shards) {
    TreeSet<Integer> valid = new TreeSet<>(rules.validTargets(source));

    return new Alternatives(
        Stream.of(valid.lower(shards), valid.higher(shards)).filter(Objects::nonNull).toList(),
        route(rules, source, shards));
  }

  /**
   * The fewest resizes that reach a count. Two always do, if any number does: routing shards change
   * only on leaving one shard, and every count can shrink to one.
   */
  static List<Resize> route(ResizeRules rules, Geometry source, int shards) {
    if (rules.resize(source, shards) instanceof Resize direct) {
      return List.of(direct);
    }
    int common = ArithmeticUtils.gcd(source.shards(), shards);
    long multiple = (long) source.shards() / common * shards;
    // One shard comes last, since it must hold the whole index. Only a clone needs twice the count.
    for (long between : new long[] {common > 1 ? common : multiple, multiple, 1, 2L * shards}) {
      if (between <= rules.mostShards()
          && rules.resize(source, (int) between) instanceof Resize first
          && rules.resize(first.target(), shards) instanceof Resize second) {
        return List.of(first, second);
      }
    }
    return List.of();
  }
}
