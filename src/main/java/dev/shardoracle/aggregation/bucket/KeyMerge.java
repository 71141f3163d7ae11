package dev.shardoracle.aggregation.bucket;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.lucene.util.PriorityQueue;

/**
 * Walks sorted partials together, key by key. Buckets with equal keys come out in the order of
 * Lucene's heap, not of the shards. The cluster merges them so, and that decides the last bits of
 * their sums, so no other queue will do.
 */
final class KeyMerge {
  /** Takes the buckets of one key, in a list that is reused. */
  interface Receiver {
    /**
     * {@code number} counts the keys, and {@code inputs} tells which partial each bucket came from.
     */
    void accept(int number, List<Bucket> same, IntArrayList inputs);
  }

  private static final class Cursor {
    final int input;
    final Iterator<Bucket> rest;
    Bucket current;

    Cursor(int input, List<Bucket> buckets) {
      this.input = input;
      this.rest = buckets.iterator();
      this.current = rest.next();
    }
  }

  private KeyMerge() {}

  static void run(List<Buckets> partials, boolean descending, Receiver receiver) {
    PriorityQueue<Cursor> heap =
        new PriorityQueue<>(partials.size()) {
          @Override
          protected boolean lessThan(Cursor left, Cursor right) {
            return descending
                ? left.current.key() > right.current.key()
                : left.current.key() < right.current.key();
          }
        };
    for (int input = 0; input < partials.size(); input++) {
      if (!partials.get(input).list().isEmpty()) {
        heap.add(new Cursor(input, partials.get(input).list()));
      }
    }
    List<Bucket> same = new ArrayList<>();
    IntArrayList inputs = new IntArrayList();
    int number = 0;
    while (heap.size() > 0) {
      Cursor top = heap.top();
      same.add(top.current);
      inputs.add(top.input);
      if (top.rest.hasNext()) {
        top.current = top.rest.next();
        heap.updateTop();
      } else {
        heap.pop();
      }
      if (heap.size() == 0 || heap.top().current.key() != same.get(0).key()) {
        receiver.accept(number++, same, inputs);
        same.clear();
        inputs.clear();
      }
    }
  }
}
