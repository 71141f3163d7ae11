package dev.shardoracle.index;

/** The documents of a shard from {@code start} up to, but not including, {@code end}. */
public record Segment(int start, int end) {
  /** Dead documents count too. */
  public int size() {
    return end - start;
  }
}
