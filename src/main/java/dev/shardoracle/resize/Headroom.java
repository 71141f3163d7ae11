package dev.shardoracle.resize;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Geometry;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * The routing shard count that keeps future shard counts within reach of a new index.
 *
 * @param advised the index, with the least such count
 * @param givenSuffices whether the index's own count, set or default, does as well
 * @param routes for each future count, the resizes that lead there; none if it is out of reach
 */
public record Headroom(Geometry advised, boolean givenSuffices, Map<Integer, List<Resize>> routes) {
  public static Headroom of(ResizeRules rules, Geometry given, Collection<Integer> future) {
    int least = given.shards();
    try {
      for (int shards : future) {
        least = ArithmeticUtils.lcm(least, shards);
      }
    } catch (ArithmeticException overflow) {
      throw Code.INVALID_VALUE.refuse(
          "future_shards is %s, and no number_of_routing_shards up to %d is a multiple of them all. Give fewer counts.",
          Refusal.quote(future), Integer.MAX_VALUE);
    }
    int count = least;
    while (given.partitioned() && count <= given.partitionSize()) {
      count += least;
    }
    Geometry advised =
        new Geometry(given.shards(), count, given.partitionSize(), given.engine(), given.layout());
    Map<Integer, List<Resize>> routes = new TreeMap<>();
    future.forEach(shards -> routes.put(shards, Alternatives.route(rules, advised, shards)));
    return new Headroom(
        advised, ResizeRules.startsAfresh(given) || given.routingShards() % least == 0, routes);
  }
}
