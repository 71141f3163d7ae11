package dev.shardoracle.index;

import com.carrotsearch.hppc.IntArrayList;
import dev.shardoracle.refusal.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers one field's values on one shard, which come in document order, into a {@link Column}. */
final class ColumnWriter {
  private final int documents;
  private final long[] values;
  private final Budget budget;
  private int size;

  /** The last document that has a value. */
  private int last = -1;

  /** Not made while documents and values go one for one. */
  private int @Nullable [] starts;

  ColumnWriter(int documents, int values, Budget budget) {
    budget.reserve((long) values * Long.BYTES + 128);
    this.documents = documents;
    this.values = new long[values];
    this.budget = budget;
  }

  void add(int doc, long value) {
    if (starts != null || doc != size) {
      startAt(doc);
    }
    last = doc;
    values[size++] = value;
  }

  private void startAt(int doc) {
    if (starts == null) {
      budget.reserve((documents + 1L) * Integer.BYTES);
      starts = new int[documents + 1];
      Arrays.setAll(starts, each -> each);
    }
    Arrays.fill(starts, last + 1, doc + 1, size);
  }

  Column numbers(boolean floating) {
    return new Column(floating, starts(), sortedWithinDocuments(false), new int[0], Terms.NONE);
  }

  /**
   * For values that were added as ranks.
   *
   * @param ordinalByRank all zero, and left so; shared by the shards, since it is index-sized
   */
  Column keywords(Terms terms, int[] ordinalByRank) {
    budget.reserve((long) Math.min(size, terms.size()) * Integer.BYTES);
    IntArrayList present = new IntArrayList();
    for (long rank : values) {
      if (ordinalByRank[(int) rank] == 0) {
        ordinalByRank[(int) rank] = 1;
        present.add((int) rank);
      }
    }
    int[] ranks = present.toArray();
    Arrays.sort(ranks);
    for (int ordinal = 0; ordinal < ranks.length; ordinal++) {
      ordinalByRank[ranks[ordinal]] = ordinal;
    }
    for (int at = 0; at < size; at++) {
      values[at] = ordinalByRank[(int) values[at]];
    }
    for (int rank : ranks) {
      ordinalByRank[rank] = 0;
    }
    return new Column(false, starts(), sortedWithinDocuments(true), ranks, terms);
  }

  private int @Nullable [] starts() {
    if (starts != null || size < documents) {
      startAt(documents);
    }
    return starts;
  }

  private long[] sortedWithinDocuments(boolean distinct) {
    if (starts == null) {
      return values;
    }
    int kept = 0;
    for (int doc = 0; doc < documents; doc++) {
      int start = starts[doc];
      int end = starts[doc + 1];
      if (end - start > 1) {
        Arrays.sort(values, start, end);
      }
      starts[doc] = kept;
      for (int at = start; at < end; at++) {
        if (!distinct || at == start || values[at] != values[kept - 1]) {
          values[kept++] = values[at];
        }
      }
    }
    starts[documents] = kept;
    return kept == size ? values : Arrays.copyOf(values, kept);
  }
}
