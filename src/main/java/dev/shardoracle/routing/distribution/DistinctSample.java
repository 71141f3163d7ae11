package dev.shardoracle.routing.distribution;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.IntHashSet;

/**
 * The distinct hashes of a stream: all of them while they are few, and then a fair sample, halved
 * whenever it fills. The choice is made on a remix of the hash, so that it favours no shard.
 */
final class DistinctSample {
  private static final int CAPACITY = 48_000;

  private final IntHashSet kept = new IntHashSet();
  private int rejectedBits;

  void add(int hash) {
    if (isKept(hash) && kept.add(hash) && kept.size() > CAPACITY) {
      rejectedBits = rejectedBits << 1 | 1;
      int[] before = kept.toArray();
      kept.clear();
      for (int candidate : before) {
        if (isKept(candidate)) {
          kept.add(candidate);
        }
      }
    }
  }

  int[] hashes() {
    return kept.toArray();
  }

  boolean isPartial() {
    return rejectedBits != 0;
  }

  long estimate() {
    return kept.size() * (rejectedBits + 1L);
  }

  private boolean isKept(int hash) {
    return (BitMixer.mix32(hash) & rejectedBits) == 0;
  }
}
