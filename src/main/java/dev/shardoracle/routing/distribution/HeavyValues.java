package dev.shardoracle.routing.distribution;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.shardoracle.refusal.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the heaviest routing values in bounded memory. Counts are exact until the table fills. From
 * then on a cheap gate stands before it: weights are summed by hash slot, and only a slot well
 * above the average is let through. So a hot value keeps its count, and a stream of unique ids
 * makes no string and no lookup.
 */
final class HeavyValues {
  private static final int MOST_BYTES = 4 << 20;
  private static final int BYTES_AN_ENTRY = 128;
  private static final int SLOT_BITS = 15;
  private static final int SLOTS = 1 << SLOT_BITS;

  private static final int BYTES_A_RESERVATION = 64 << 10;

  static final class Entry {
    final String value;
    final int hash;
    long docs;
    double weight;
    boolean routed;

    Entry(String value, int hash) {
      this.value = value;
      this.hash = hash;
    }
  }

  private static final Comparator<Entry> HEAVIEST_FIRST =
      Comparator.<Entry>comparingDouble(entry -> -entry.weight)
          .thenComparingLong(entry -> -entry.docs)
          .thenComparingInt(entry -> entry.hash)
          .thenComparing(entry -> entry.value);

  /** Keyed by the routing hash, which is already known; values that share one get higher bits. */
  private final LongObjectHashMap<Entry> entries = new LongObjectHashMap<>();

  private final Budget budget;
  private double @Nullable [] slots;
  private int bytes;
  private int reserved;
  private double gate;

  HeavyValues(Budget budget) {
    this.budget = budget;
  }

  /** Sets the gate from the stream so far. Once a batch is often enough. */
  void follow(double totalWeight, long totalDocs) {
    gate = 4 * totalWeight / SLOTS + 12 * totalWeight / Math.max(1, totalDocs);
  }

  /** Whether the document must go on to {@link #add}. */
  boolean admits(int hash, double weight) {
    if (slots == null) {
      return true;
    }
    slots[slot(hash)] += weight;
    return slots[slot(hash)] > gate;
  }

  void add(String value, int hash, double weight, boolean routed) {
    long key = key(value, hash);
    Entry entry = entries.get(key);
    if (entry == null) {
      entry = new Entry(value, hash);
      entries.put(key, entry);
      bytes += size(entry);
    }
    entry.docs++;
    entry.weight += weight;
    entry.routed |= routed;
    if (bytes > reserved) {
      // Half as much again, for pruning and for the sample of hashes that grows beside the table.
      int more = bytes - reserved + BYTES_A_RESERVATION;
      budget.reserve(more * 3L / 2);
      reserved += more;
    }
    if (bytes > MOST_BYTES) {
      prune();
    }
  }

  boolean isExact() {
    return slots == null;
  }

  /** Leaves out ids that occur once, unless documents have weights: those are no news. */
  List<Entry> heaviest(int count, boolean weighted) {
    return all().stream()
        .filter(entry -> weighted || entry.routed || entry.docs > 1)
        .sorted(HEAVIEST_FIRST)
        .limit(count)
        .toList();
  }

  private void prune() {
    List<Entry> all = all();
    if (slots == null) {
      slots = new double[SLOTS];
      for (Entry entry : all) {
        slots[slot(entry.hash)] += entry.weight;
      }
    }
    // Among unique ids all weigh the same, and this leaves nothing to sort.
    double lightest = all.stream().mapToDouble(entry -> entry.weight).min().orElseThrow();
    all.removeIf(entry -> entry.weight == lightest);
    all.sort(HEAVIEST_FIRST);
    entries.clear();
    bytes = 0;
    for (int index = 0; index < all.size() && bytes < MOST_BYTES / 4; index++) {
      Entry kept = all.get(index);
      entries.put(key(kept.value, kept.hash), kept);
      bytes += size(kept);
    }
  }

  /** The key that holds this value, or the free one that would. */
  private long key(String value, int hash) {
    long key = hash;
    for (Entry held = entries.get(key);
        held != null && !held.value.equals(value);
        held = entries.get(key)) {
      key += 1L << Integer.SIZE;
    }
    return key;
  }

  private List<Entry> all() {
    List<Entry> all = new ArrayList<>(entries.size());
    entries.values().iterator().forEachRemaining(cursor -> all.add(cursor.value));
    return all;
  }

  /** The high bits, which say next to nothing about the shard. */
  private static int slot(int hash) {
    return hash >>> (Integer.SIZE - SLOT_BITS);
  }

  private static int size(Entry entry) {
    return BYTES_AN_ENTRY + 2 * entry.value.length();
  }
}
