package dev.shardoracle.aggregation.bucket;

import com.carrotsearch.hppc.LongHashSet;
import org.jspecify.annotations.Nullable;

/**
 * The options of {@code terms}, with the cluster's adjustments made.
 *
 * @param shardSize negative for the default
 * @param include the only keys that count, or null for all
 * @param exclude keys that do not count, or null for none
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
    @Nullable LongHashSet include,
    @Nullable LongHashSet exclude,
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
    return (include == null || include.contains(key))
        && (exclude == null || !exclude.contains(key));
  }
}
