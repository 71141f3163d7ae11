package dev.shardoracle.index;

import dev.shardoracle.refusal.Budget;
import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** One field's values in one block of {@link Rows}, in the order they were read. */
public final class Values {
  private static final int BYTES_A_VALUE = Integer.BYTES + Long.BYTES;

  private final Meter meter;
  private int[] rows = new int[0];
  private long[] values = new long[0];
  private int size;
  private @Nullable Dictionary dictionary;

  Values(Meter meter) {
    this.meter = meter;
  }

  /** Adds a value in the form of {@link Column#raw}. */
  public void add(int row, long value) {
    if (size == rows.length) {
      int capacity = Math.max(8, size + size / 2);
      meter.add((long) (capacity - size) * BYTES_A_VALUE);
      rows = Arrays.copyOf(rows, capacity);
      values = Arrays.copyOf(values, capacity);
    }
    rows[size] = row;
    values[size++] = value;
  }

  /** Adds a keyword, under an id of this block's own. */
  public void add(int row, BytesRef keyword, Budget budget) {
    if (dictionary == null) {
      dictionary = new Dictionary(budget);
    }
    add(row, dictionary.idOf(keyword));
  }

  /** Changes this block's keyword ids for those of the whole index. */
  void adopt(Supplier<Dictionary> shared) {
    if (dictionary != null) {
      int[] ids = dictionary.moveTo(shared.get());
      dictionary = null;
      for (int at = 0; at < size; at++) {
        values[at] = ids[(int) values[at]];
      }
    }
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
