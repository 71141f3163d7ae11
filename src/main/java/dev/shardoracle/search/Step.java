package dev.shardoracle.search;

import java.util.List;

/**
 * One merge on the coordinator.
 *
 * @param number counts from 1; the last step is the final merge
 */
public record Step(int number, List<Input> inputs) {
  /** What a step merges. */
  public sealed interface Input {}

  /** A shard's result. */
  public record FromShard(int shard) implements Input {}

  /** The result of an earlier step. */
  public record FromStep(int number) implements Input {}

  /** Appends a step to a plan, and gives its result as an input for a later one. */
  static FromStep append(List<Step> plan, List<Input> inputs) {
    plan.add(new Step(plan.size() + 1, List.copyOf(inputs)));
    return new FromStep(plan.size());
  }
}
