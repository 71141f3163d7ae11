package dev.shardoracle.explain;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One place where the answer is not the exact one.
 *
 * @param path such as {@code colour[red]>price.value}
 * @param answer null where the answer has null there, or lacks the bucket; likewise {@code exact}
 * @param shards for terms, those that dropped the bucket, or that cut their list
 * @param fix the settings that remove it, if any do
 * @param fixAt the aggregation that takes them, or null for the request itself
 */
public record Difference(
    String path,
    @Nullable Object answer,
    @Nullable Object exact,
    Cause cause,
    String detail,
    List<Integer> shards,
    Map<String, Object> fix,
    @Nullable String fixAt) {

  /** Why. Callers rely on the names. */
  public enum Cause {
    FAULT,
    SHARD_SIZE,
    SHARD_MIN_DOC_COUNT,
    ERROR_BOUND,
    BATCHING,
    RANGE_BOUNDS_CAST,
    UNMAPPED_MIN,
    SKETCH,
    ORDER_VALUE,
    OVERFLOW,
    CANCELLATION,
    ROUNDING
  }
}
