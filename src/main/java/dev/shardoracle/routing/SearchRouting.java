package dev.shardoracle.routing;

import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The shards that a search with a {@code routing} parameter visits. */
public final class SearchRouting {
  private SearchRouting() {}

  /** Splits the parameter on commas, as the cluster does: trailing empty values vanish. */
  public static List<String> values(String parameter) {
    int end = parameter.length();
    while (end > 0 && parameter.charAt(end - 1) == ',') {
      end--;
    }
    return end == 0 ? List.of() : List.of(parameter.substring(0, end).split(",", -1));
  }

  public static SortedSet<Integer> visited(Geometry geometry, Collection<String> values) {
    return holding(geometry.forSearch(), values);
  }

  /** The shards where documents written with these values lie. */
  public static SortedSet<Integer> holding(Geometry geometry, Collection<String> values) {
    SortedSet<Integer> shards = new TreeSet<>();
    values.forEach(value -> shards.addAll(geometry.shardsOf(value)));
    return shards;
  }
}
