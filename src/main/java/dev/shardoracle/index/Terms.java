package dev.shardoracle.index;

import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefHash;

/** The distinct keywords of one field over the whole index, in the order of their UTF-8 bytes. */
public final class Terms {
  static final Terms NONE = new Terms(new BytesRefHash());

  private final BytesRefHash texts;
  private final int[] idByRank;

  /** Takes the table over: nothing can be added to it afterwards. */
  Terms(BytesRefHash texts) {
    this.texts = texts;
    this.idByRank = texts.sort();
  }

  public int size() {
    return texts.size();
  }

  public BytesRef get(int rank) {
    return texts.get(idByRank[rank], new BytesRef());
  }

  /** The rank of a term, or -(insertion point) - 1. */
  public int find(BytesRef term) {
    int low = 0;
    int high = size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int order = get(middle).compareTo(term);
      if (order == 0) {
        return middle;
      }
      low = order < 0 ? middle + 1 : low;
      high = order > 0 ? middle - 1 : high;
    }
    return -low - 1;
  }

  /** The rank of each term, by the order in which it was added. */
  int[] rankById() {
    int[] ranks = new int[size()];
    for (int rank = 0; rank < ranks.length; rank++) {
      ranks[idByRank[rank]] = rank;
    }
    return ranks;
  }
}
