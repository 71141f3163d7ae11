package dev.shardoracle.index;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.NumericUtils;
import org.jspecify.annotations.Nullable;

/**
 * One field's values on one shard. Read it as Lucene's doc values are read:
 *
 * <pre>{@code for (int at = column.start(doc); at < column.end(doc); at++) column.number(at)}</pre>
 *
 * <p>A document's numbers ascend and keep their duplicates. Its keywords are distinct ordinals,
 * which count the shard's terms from 0 in the order of their UTF-8 bytes.
 */
public final class Column {
  /** No document has a value. */
  public static final Column EMPTY = new Column(false, null, new long[0], new int[0], Terms.NONE);

  private final boolean floating;
  private final int @Nullable [] starts;
  private final long[] values;
  private final int[] ranks;
  private final Terms terms;
  private final long least;
  private final long most;

  /** {@code starts} is null when every document has exactly one value, or none has any. */
  Column(boolean floating, int @Nullable [] starts, long[] values, int[] ranks, Terms terms) {
    this.floating = floating;
    this.starts = starts;
    this.values = values;
    this.ranks = ranks;
    this.terms = terms;
    this.least = Arrays.stream(values).min().orElse(Long.MAX_VALUE);
    this.most = Arrays.stream(values).max().orElse(Long.MIN_VALUE);
  }

  public int start(int doc) {
    return starts == null ? Math.min(doc, values.length) : starts[doc];
  }

  public int end(int doc) {
    return start(doc + 1);
  }

  public boolean has(int doc) {
    return start(doc) < end(doc);
  }

  /** The number of values, over all documents. */
  public int size() {
    return values.length;
  }

  /**
   * A long that sorts as the value does: a whole number itself, a date's milliseconds, 0 or 1 for a
   * boolean, a keyword's ordinal, or Lucene's sortable form of a floating value widened to a
   * double.
   */
  public long raw(int at) {
    return values[at];
  }

  /** The least raw value, those of dead documents included. */
  public long least() {
    return least;
  }

  public long most() {
    return most;
  }

  /** The value as metrics see it. Not for keywords. */
  public double number(int at) {
    return floating ? NumericUtils.sortableLongToDouble(values[at]) : (double) values[at];
  }

  public int ordinal(int at) {
    return (int) values[at];
  }

  /** The number of distinct keywords on this shard, those of dead documents included. */
  public int termCount() {
    return ranks.length;
  }

  /** The UTF-8 bytes of a keyword. They are shared: do not change them. */
  public BytesRef term(int ordinal) {
    return terms.get(ranks[ordinal]);
  }

  /** A keyword's place among the terms of the whole index, so that shards can compare ints. */
  public int rank(int ordinal) {
    return ranks[ordinal];
  }

  /** The terms of the whole index, by {@link #rank}. */
  public Terms terms() {
    return terms;
  }

  /** The ordinal of a keyword, or as a binary search has it, -(insertion point) - 1. */
  public int find(BytesRef term) {
    int rank = terms.find(term);
    int ordinal = Arrays.binarySearch(ranks, rank < 0 ? -rank - 1 : rank);
    return rank < 0 && ordinal >= 0 ? -ordinal - 1 : ordinal;
  }

  /** The column of only these documents, with ordinals of its own. */
  Column select(int[] docs) {
    int[] keptStarts = new int[docs.length + 1];
    LongArrayList kept = new LongArrayList();
    for (int doc = 0; doc < docs.length; doc++) {
      kept.add(values, start(docs[doc]), end(docs[doc]) - start(docs[doc]));
      keptStarts[doc + 1] = kept.size();
    }
    long[] keptValues = kept.toArray();
    if (ranks.length == 0) {
      return new Column(floating, keptStarts, keptValues, ranks, terms);
    }
    long[] ordinals = Arrays.stream(keptValues).sorted().distinct().toArray();
    Arrays.setAll(keptValues, at -> Arrays.binarySearch(ordinals, keptValues[at]));
    return new Column(
        floating,
        keptStarts,
        keptValues,
        Arrays.stream(ordinals).mapToInt(ordinal -> ranks[(int) ordinal]).toArray(),
        terms);
  }
}
