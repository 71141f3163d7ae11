package dev.shardoracle.search;

import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.refusal.Allowance;
import java.util.List;
import java.util.Map;

/**
 * A search after its final merge.
 *
 * @param shards in the order in which they were asked
 * @param phases the number of merges on the coordinator
 */
public record SearchResult(
    SearchRequest request, List<ShardResult> shards, int phases, Partials partials, TopHits hits) {

  /** The cluster's {@code _shards}. A skipped shard is a successful one too. */
  public record ShardCounts(int total, int successful, int skipped, int failed) {}

  public ShardCounts shardCounts() {
    int failed = count(ShardQuery.Outcome.FAILED);
    return new ShardCounts(
        shards.size(), shards.size() - failed, count(ShardQuery.Outcome.SKIPPED), failed);
  }

  /** The answers in the cluster's shape, as plain maps and lists. Refuses too many buckets. */
  public Map<String, Object> aggregations(Allowance allowance) {
    return Rendering.json(request.aggregations(), partials, allowance);
  }

  private int count(ShardQuery.Outcome outcome) {
    return (int) shards.stream().filter(shard -> shard.query().outcome() == outcome).count();
  }
}
