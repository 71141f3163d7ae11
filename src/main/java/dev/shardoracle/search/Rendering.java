package dev.shardoracle.search;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Allowance;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.bucket.Bucket;
import dev.shardoracle.aggregation.bucket.Bucketing;
import dev.shardoracle.aggregation.bucket.SingleBucket;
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
    new Rendering(allowance).measure(aggregations, partials);
    return aggregations.json(partials);
  }

  /** Refuses partials whose answer would be too large, without making it. */
  public static void measure(Aggregations aggregations, Partials partials, Budget budget) {
    try (Allowance scratch = new Allowance(budget)) {
      new Rendering(scratch).measure(aggregations, partials);
    }
  }

  /** About the heap that some plain maps and lists take. */
  public static int bytesOf(@Nullable Object json) {
    return OBJECT_BYTES + MEMBER_BYTES * size(json);
  }

  /** A histogram's gaps share one partial, so an answer can be far larger than its partials. */
  private void measure(Aggregations aggregations, Partials partials) {
    for (Named<?> member : aggregations.members()) {
      if (member.aggregation() instanceof Bucketing bucketing) {
        List<Bucket> list = ((Bucketing.Finished) member.answer(partials)).buckets().list();
        buckets += bucketing instanceof SingleBucket ? 0 : list.size();
        allowance.budget().require(Limit.BUCKETS, buckets, "buckets");
        allowance.take(OBJECT_BYTES + (OBJECT_BYTES + 3L * MEMBER_BYTES) * list.size());
        list.forEach(bucket -> measure(bucketing.subs(), bucket.subs()));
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
