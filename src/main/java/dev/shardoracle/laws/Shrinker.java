package dev.shardoracle.laws;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Cuts a failing case down to few shards and documents, for as long as it fails as badly. */
final class Shrinker {
  /** A document, by its shard and its number there. */
  private record Spot(int shard, int doc) {}

  private final Map<Integer, Shard> whole;
  private final Budget budget;
  private final BooleanSupplier mayGoOn;

  /** {@code mayGoOn} says when enough work has been spent, and the case so far must do. */
  Shrinker(Map<Integer, Shard> whole, Budget budget, BooleanSupplier mayGoOn) {
    this.whole = whole;
    this.budget = budget;
    this.mayGoOn = mayGoOn;
  }

  /**
   * A part of the list that still fails: it tries to drop halves, then quarters, down to single
   * items.
   */
  <T> List<T> fewest(List<T> items, Predicate<List<T>> fails) {
    List<T> kept = items;
    for (int width = (kept.size() + 1) / 2; width > 0; ) {
      int before = kept.size();
      for (int start = 0; start < kept.size() && mayGoOn.getAsBoolean(); ) {
        List<T> fewer = new ArrayList<>(kept);
        fewer.subList(start, Math.min(kept.size(), start + width)).clear();
        if (fails.test(fewer)) {
          kept = fewer;
        } else {
          start += width;
        }
      }
      width = width == 1 && kept.size() < before ? 1 : width / 2;
    }
    return kept;
  }

  /**
   * These shards with few documents, none dead; or null if even all their live ones do not fail.
   */
  @Nullable Map<Integer, Shard> fewestDocuments(
      Collection<Integer> shards, Predicate<Map<Integer, Shard>> fails) {
    int largest = shards.stream().mapToInt(id -> shard(id).size()).max().orElse(0);
    // Most faults show in the first few documents of each shard, and those trials cost nothing.
    for (long first = 1; ; first *= 4) {

      try (Allowance heap = new Allowance(budget)) {
        List<Spot> spots = spots(shards, first, heap);
        if (fails.test(select(shards, spots))) {
          return select(shards, fewest(spots, fewer -> fails.test(select(shards, fewer))));
        }
      }
      if (first >= largest || !mayGoOn.getAsBoolean()) {
        return null;
      }
    }
  }

  private List<Spot> spots(Collection<Integer> shards, long first, Allowance heap) {
    List<Spot> spots = new ArrayList<>();
    for (int id : shards) {
      Shard shard = shard(id);
      for (int doc = 0; doc < Math.min(first, shard.size()); doc++) {
        if (shard.live().get(doc)) {
          // The spot, its place in three lists, and its values in two copies of the columns.
          heap.take(48 + 32L * shard.values(doc));
          spots.add(new Spot(id, doc));
        }
      }
    }
    return spots;
  }

  private Map<Integer, Shard> select(Collection<Integer> shards, List<Spot> spots) {
    Map<Integer, IntArrayList> docs = new HashMap<>();
    spots.forEach(
        spot -> docs.computeIfAbsent(spot.shard(), id -> new IntArrayList()).add(spot.doc()));
    Map<Integer, Shard> selected = new HashMap<>();
    shards.forEach(
        id ->
            selected.put(
                id, shard(id).select(docs.getOrDefault(id, new IntArrayList(0)).toArray())));
    return selected;
  }

  private Shard shard(int id) {
    return requireNonNull(whole.get(id));
  }
}
