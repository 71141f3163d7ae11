package dev.shardoracle.index;

import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import org.apache.lucene.util.ByteBlockPool;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefHash;

/** Numbers distinct keywords in the order they are first seen. */
final class Dictionary {
  /** A term's length prefix, its start, and its share of a table that is rehashed at half full. */
  private static final int BYTES_A_TERM = 32;

  private final BytesRefHash texts = new BytesRefHash();
  private final Allowance heap;

  Dictionary(Budget budget) {
    heap = new Allowance(budget);
    heap.take(ByteBlockPool.BYTE_BLOCK_SIZE);
  }

  int idOf(BytesRef keyword) {
    int id = texts.add(keyword);
    if (id < 0) {
      return -id - 1;
    }
    // A long term that does not fit the rest of a block wastes that rest.
    heap.take(BYTES_A_TERM + (keyword.length > 1024 ? 2L * keyword.length : keyword.length));
    return id;
  }

  /** Nothing can be added afterwards. */
  Terms sorted() {
    return new Terms(texts);
  }
}
