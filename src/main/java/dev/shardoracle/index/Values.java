package dev.shardoracle.index;

import dev.shardoracle.refusal.Allowance;
import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;
import org.jspecify.annotations.Nullable;

/** One field's values in one block of {@link Rows}, in the order they were read. */
public final class Values {
  private static final int OWN_BYTES = 160;
  private static final int BYTES_A_VALUE = Integer.BYTES + Long.BYTES;

  private final Allowance heap;
  private final Allowance keywordHeap;
  private int[] rows = new int[0];
  private long[] values = new long[0];
  private int size;

  /** Keywords end to end, until {@link #adopt}; meanwhile each value is where one ends. */
  private @Nullable BytesRefBuilder keywords;

  Values(Allowance heap, Allowance keywordHeap) {
    this.keywordHeap = keywordHeap;
    this.heap = heap;
    heap.take(OWN_BYTES);
  }

  /** Adds a value in the form of {@link Column#raw}. */
  public void add(int row, long value) {
    if (size == rows.length) {
      int capacity = Math.max(8, size + size / 2);
      heap.take((long) (capacity - size) * BYTES_A_VALUE);
      rows = Arrays.copyOf(rows, capacity);
      values = Arrays.copyOf(values, capacity);
    }
    rows[size] = row;
    values[size++] = value;
  }

  public void add(int row, BytesRef keyword) {
    if (keywords == null) {
      keywords = new BytesRefBuilder();
    }
    keywordHeap.take(2L * keyword.length);
    keywords.append(keyword);
    add(row, keywords.length());
  }

  /** Changes this block's keywords for their ids in the whole index. */
  void adopt(Supplier<Dictionary> shared) {
    if (keywords != null) {
      Dictionary dictionary = shared.get();
      BytesRef keyword = new BytesRef(keywords.bytes(), 0, 0);
      for (int at = 0; at < size; at++) {
        keyword.offset += keyword.length;
        keyword.length = (int) values[at] - keyword.offset;
        values[at] = dictionary.idOf(keyword);
      }
      keywords = null;
      keywordHeap.close();
    }
  }

  void trim() {
    rows = Arrays.copyOf(rows, size);
    values = Arrays.copyOf(values, size);
  }

  int size() {
    return size;
  }

  int row(int at) {
    return rows[at];
  }

  long value(int at) {
    return values[at];
  }
}
