package dev.shardoracle.aggregation;

import dev.shardoracle.refusal.Allowance;

/** The circumstances of one merge, which hold for every aggregation nested in it. */
public record Merging(Phase phase, MergeDecorator decorator, Allowance allowance) {
  /** Where a merge happens. */
  public enum Phase {
    /** On a shard, over its slices. */
    SLICE,
    /** On the coordinator, over a batch. */
    PARTIAL,
    FINAL
  }
}
