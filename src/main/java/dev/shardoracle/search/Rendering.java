package dev.shardoracle.search;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.bucket.Bucket;
import dev.shardoracle.aggregation.bucket.Bucketing;
import dev.shardoracle.aggregation.bucket.Intervals;
import dev.shardoracle.aggregation.bucket.SingleBucket;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns final partials into the cluster's answer, after checking that it is small enough. */
public final class Rendering {
  /** The heap that a small map of an answer takes, and that each of its members adds. */
  private static final int OBJECT_BYTES = 160;

  private static final int MEMBER_BYTES = 64;

  private final Allowance allowance;
  private final Map<Named<?>, Integer> metricBytes = new HashMap<>();
  private long buckets;

  private Rendering(Allowance allowance) {
    this.allowance = allowance;
  }

  /** The answers by name, as plain maps and lists. Refuses more buckets than the limit. */
  public static Map<String, Object> json(
      Aggregations aggregations, Partials partials, Allowance allowance) {
    new Rendering(allowance).measure(aggregations, partials, true);
    return aggregations.json(partials);
  }

  /** Refuses partials whose answer would be too large, without making it. */
  public static void measure(Aggregations aggregations, Partials partials, Budget budget) {
    try (Allowance scratch = new Allowance(budget)) {
      new Rendering(scratch).measure(aggregations, partials, true);
    }
  }

  /** About the heap that some plain maps and lists take. */
  public static int bytesOf(@Nullable Object json) {
    return OBJECT_BYTES + MEMBER_BYTES * size(json);
  }

  /**
   * A histogram's gaps share one partial, so an answer can be far larger than its partials. Each
   * copy takes heap, but as on the cluster, only the first counts towards the limit.
   */
  private void measure(Aggregations aggregations, Partials partials, boolean counts) {
    for (Named<?> member : aggregations.members()) {
      if (member.aggregation() instanceof Bucketing bucketing) {
        List<Bucket> list = ((Bucketing.Finished) member.answer(partials)).buckets().list();
        buckets += counts && !(bucketing instanceof SingleBucket) ? list.size() : 0;
        allowance.budget().require(Limit.BUCKETS, buckets, "buckets");
        allowance.take(OBJECT_BYTES + (OBJECT_BYTES + 3L * MEMBER_BYTES) * list.size());
        int gaps = 0;
        for (Bucket bucket : list) {
          boolean copy = bucketing instanceof Intervals && bucket.count() == 0 && gaps++ > 0;
          measure(bucketing.subs(), bucket.subs(), counts && !copy);
        }
      } else {
        allowance.take(
            metricBytes.computeIfAbsent(member, same -> bytesOf(same.answer(partials).json())));
      }
    }
  }

  private static int size(@Nullable Object json) {
    Collection<?> inside =
        json instanceof Map<?, ?> map
            ? map.values()
            : json instanceof List<?> list ? list : List.of();
    return 1 + inside.stream().mapToInt(Rendering::size).sum();
  }
}
