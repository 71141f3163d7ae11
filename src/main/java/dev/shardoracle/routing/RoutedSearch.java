package dev.shardoracle.routing;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Warnings;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Where a search looks, and where it should have.
 *
 * @param missed shards that hold documents with the search's routing values, but are not visited
 */
public record RoutedSearch(NavigableSet<Integer> visited, NavigableSet<Integer> missed) {
  /** {@code parameters} are the texts given as routing; null for a search without any. */
  public static RoutedSearch of(
      Target target, @Nullable List<String> parameters, Budget budget, Warnings warnings) {
    List<String> values =
        parameters == null
            ? null
            : parameters.stream().flatMap(text -> values(text).stream()).toList();
    Geometry geometry = target.geometry();
    List<String> inForce = inForce(target, values);
    NavigableSet<Integer> visited = new TreeSet<>();
    if (inForce == null) {
      Arrays.stream(geometry.shardIds()).forEach(visited::add);
    } else {
      for (String value : inForce) {
        budget.checkTime();
        visited.addAll(geometry.forSearch().shardsOf(value));
      }
    }
    NavigableSet<Integer> missed = new TreeSet<>();
    for (String value :
        requireNonNullElse(values, requireNonNullElse(inForce, List.<String>of()))) {
      budget.checkTime();
      // No document has an empty routing value: a write takes that as none.
      for (int shard : value.isEmpty() ? Set.<Integer>of() : geometry.shardsOf(value)) {
        if (!visited.contains(shard) && missed.add(shard)) {
          Surprises.missedBySearch(value, shard, warnings);
        }
      }
    }
    if (visited.isEmpty()) {
      warnings.add(
          "empty_routing",
          "A search with an empty routing reaches no shard. Leave the parameter out to search them all.");
    }
    return new RoutedSearch(visited, missed);
  }

  /**
   * An alias's values are intersected with the request's. If none is left, all shards are searched.
   */
  private static @Nullable List<String> inForce(Target target, @Nullable List<String> values) {
    String aliasRouting = target.via() == null ? null : target.via().searchRouting();
    List<String> aliasValues = aliasRouting == null ? List.of() : values(aliasRouting);
    if (aliasValues.isEmpty()) {
      return values;
    }
    List<String> shared =
        values == null ? aliasValues : aliasValues.stream().filter(values::contains).toList();
    return shared.isEmpty() ? null : shared;
  }

  /** Splits on commas, as the cluster does: trailing empty values vanish. */
  private static List<String> values(String parameter) {
    int end = parameter.length();
    while (end > 0 && parameter.charAt(end - 1) == ',') {
      end--;
    }
    return end == 0 ? List.of() : List.of(parameter.substring(0, end).split(",", -1));
  }
}
