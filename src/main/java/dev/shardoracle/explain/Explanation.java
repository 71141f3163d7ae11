package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Matching;
import dev.shardoracle.query.Rewrite;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.search.Coordinator;
import dev.shardoracle.search.Rendering;
import dev.shardoracle.search.Search;
import dev.shardoracle.search.SearchRequest;
import dev.shardoracle.search.SearchResult;
import dev.shardoracle.search.ShardQuery;
import dev.shardoracle.search.ShardResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A search, with how it came to its answer and how that differs from the truth.
 *
 * @param exact the true aggregations, in the cluster's shape
 * @param differences the first of {@code differencesTotal}
 */
public record Explanation(
    SearchResult result,
    Trace trace,
    Map<String, Object> exact,
    List<Difference> differences,
    int differencesTotal) {
  private static final int MOST_DIFFERENCES = 1000;

  /** Runs the search. Any decorator but {@link MergeDecorator#NONE} counts as a planted fault. */
  public static Explanation of(
      Index index, SearchRequest request, MergeDecorator decorator, Allowance allowance) {
    List<ShardResult> shards = Search.shards(index, request, decorator, allowance);
    Tracer tracer = new Tracer(request, shards, allowance);
    SearchResult result = Coordinator.reduce(shards, request, tracer, decorator, allowance);
    Aggregations aggregations = request.aggregations();
    List<Scope.Part> parts =
        shards.stream().map(shard -> whole(shard.query(), request, allowance.budget())).toList();
    Documents documents = new Scope(parts, Scope.Mode.EXACT, allowance).matching(allowance);
    List<Partials> given =
        shards.stream()
            .filter(shard -> shard.answers() && request.given().containsKey(shard.id()))
            .map(ShardResult::partials)
            .toList();
    Partials exact = aggregations.exact(documents, given);
    Map<String, Object> exactJson = Rendering.json(aggregations, exact, allowance);
    Rendering.measure(aggregations, result.partials(), allowance.budget());
    List<Mismatch> mismatches = new ArrayList<>();
    AtomicInteger total = new AtomicInteger();
    Comparison.run(
        aggregations,
        result.partials(),
        exact,
        mismatch -> {
          if (total.incrementAndGet() <= MOST_DIFFERENCES) {
            mismatches.add(mismatch);
          }
        });
    Reruns reruns = new Reruns(index, result, decorator, exact, mismatches, allowance.budget());
    try (Evidence evidence = new Evidence(shards, documents)) {
      Causes causes = new Causes(evidence, reruns, result.phases());
      List<Difference> differences = mismatches.stream().map(causes::explain).toList();
      return new Explanation(result, tracer.finish(result), exactJson, differences, total.get());
    }
  }

  /**
   * A shard with the matches of the query as written, in case a planted fault rewrote it wrongly.
   */
  private static Scope.Part whole(ShardQuery query, SearchRequest request, Budget budget) {
    Shard shard = query.shard();
    return request.rewrite().equals(Rewrite.STANDARD)
        ? Search.part(query, shard.segments())
        : new Scope.Part(
            shard, shard.segments(), Matching.documents(request.query(), shard, budget), false);
  }
}
