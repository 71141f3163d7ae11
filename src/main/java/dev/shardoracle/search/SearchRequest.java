package dev.shardoracle.search;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.query.Query;
import dev.shardoracle.query.Rewrite;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A search, bound to its index.
 *
 * @param given the partials of shards that the request gives directly, by shard id
 * @param maxSliceCount 0 when concurrent segment search is off
 * @param preFilterShardSize null for the cluster's default
 */
public record SearchRequest(
    Aggregations aggregations,
    Map<Integer, Partials> given,
    Query query,
    Page page,
    Batching batching,
    int maxSliceCount,
    @Nullable Integer preFilterShardSize,
    Rewrite rewrite) {
  /** With the cluster's own rewrite. */
  public SearchRequest(
      Aggregations aggregations,
      Map<Integer, Partials> given,
      Query query,
      Page page,
      Batching batching,
      int maxSliceCount,
      @Nullable Integer preFilterShardSize) {
    this(
        aggregations,
        given,
        query,
        page,
        batching,
        maxSliceCount,
        preFilterShardSize,
        Rewrite.STANDARD);
  }

  public SearchRequest withRewrite(Rewrite other) {
    return new SearchRequest(
        aggregations, given, query, page, batching, maxSliceCount, preFilterShardSize, other);
  }

  public SearchRequest withBatching(Batching other) {
    return new SearchRequest(
        aggregations, given, query, page, other, maxSliceCount, preFilterShardSize, rewrite);
  }

  public SearchRequest withMaxSliceCount(int other) {
    return new SearchRequest(
        aggregations, given, query, page, batching, other, preFilterShardSize, rewrite);
  }
}
