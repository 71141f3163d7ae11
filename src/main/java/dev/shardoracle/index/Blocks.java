package dev.shardoracle.index;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Blocks of {@link Rows} laid end to end, so that every row has a position. */
public final class Blocks {
  private final List<Rows> blocks = new ArrayList<>();
  private final IntArrayList firsts = new IntArrayList();
  private int size;

  void add(Rows rows) {
    if (rows.size() > 0) {
      blocks.add(rows);
      firsts.add(size);
      size += rows.size();
    }
  }

  /** The number of rows. */
  public int size() {
    return size;
  }

  public String id(int position) {
    int block = blockOf(position);
    return blocks.get(block).id(position - first(block), first(block));
  }

  Rows.Write write(int position) {
    int block = blockOf(position);
    return blocks.get(block).write(position - first(block));
  }

  int place(int position) {
    int block = blockOf(position);
    return blocks.get(block).place(position - first(block));
  }

  List<Rows> all() {
    return blocks;
  }

  int first(int block) {
    return firsts.get(block);
  }

  private int blockOf(int position) {
    int found = Arrays.binarySearch(firsts.buffer, 0, firsts.size(), position);
    return found < 0 ? -found - 2 : found;
  }
}
