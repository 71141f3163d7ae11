package dev.shardoracle.aggregation.bucket;

import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The options of {@code terms}, with the cluster's adjustments made.
 *
 * @param shardSize negative for the default
 * @param filter the keys that {@code include} and {@code exclude} let through; null without either
 * @param hashed whether {@code execution_hint} is {@code map}
 * @param breadthFirst the {@code collect_mode}, or null to let the cluster choose
 */
public record TermsOptions(
    int size,
    int shardSize,
    long minDocCount,
    long shardMinDocCount,
    Order order,
    boolean showError,
    @Nullable LongPredicate filter,
    boolean hashed,
    @Nullable Boolean breadthFirst) {

  public TermsOptions {
    if (shardSize < 0 && !order.isByKey()) {
      shardSize = (int) Math.min(Integer.MAX_VALUE, size * 3L / 2 + 10);
    }
    shardSize = Math.max(shardSize, size);
    shardMinDocCount = Math.min(shardMinDocCount, minDocCount);
  }

  boolean accepts(long key) {
    return filter == null || filter.test(key);
  }
}
