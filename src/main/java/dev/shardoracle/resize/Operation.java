package dev.shardoracle.resize;

import java.util.Locale;

/** The ways to change an index's shards. */
public enum Operation {
  SPLIT,
  SHRINK,
  CLONE,
  IN_PLACE_SPLIT;

  /** The one operation that could turn the first count into the second. */
  public static Operation between(int sourceShards, int targetShards) {
    return targetShards > sourceShards ? SPLIT : targetShards < sourceShards ? SHRINK : CLONE;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
