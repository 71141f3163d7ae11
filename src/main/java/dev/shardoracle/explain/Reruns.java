package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.index.Index;
import dev.shardoracle.query.Rewrite;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.search.Batching;
import dev.shardoracle.search.Coordinator;
import dev.shardoracle.search.MergeListener;
import dev.shardoracle.search.Rendering;
import dev.shardoracle.search.Search;
import dev.shardoracle.search.SearchRequest;
import dev.shardoracle.search.SearchResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tries a setting by running the search again with it, and seeing what still differs. */
final class Reruns {
  private final Index index;
  private final SearchResult result;
  private final MergeDecorator decorator;
  private final Partials exact;
  private final Set<String> paths;
  private final Budget budget;
  private final Map<String, Map<String, Optional<Object>>> remaining = new HashMap<>();

  Reruns(
      Index index,
      SearchResult result,
      MergeDecorator decorator,
      Partials exact,
      List<Mismatch> mismatches,
      Budget budget) {
    this.index = index;
    this.result = result;
    this.decorator = decorator;
    this.exact = exact;
    this.paths = mismatches.stream().map(Mismatch::path).collect(Collectors.toSet());
    this.budget = budget;
  }

  /** Whether the answer there is another without the planted fault. */
  boolean blamesFault(Mismatch mismatch) {
    if (decorator.equals(MergeDecorator.NONE)
        && result.request().rewrite().equals(Rewrite.STANDARD)) {
      return false;
    }
    Map<String, Optional<Object>> without =
        rerun(
            "fault",
            heap ->
                Search.run(
                    index,
                    result.request().withRewrite(Rewrite.STANDARD),
                    MergeDecorator.NONE,
                    heap));
    return !Optional.ofNullable(mismatch.answer()).equals(without.get(mismatch.path()));
  }

  /** One merge of all shards, or one slice on each, if that makes the place exact; else nothing. */
  Map<String, Object> fix(Mismatch mismatch) {
    SearchRequest request = result.request();
    if (result.phases() > 1) {
      int size = Math.max(Batching.DEFAULT_SIZE, result.shards().size());
      SearchRequest whole = request.withBatching(new Batching.Chain(size, null));
      if (!rerun(
              "batch",
              heap ->
                  Coordinator.reduce(result.shards(), whole, MergeListener.NONE, decorator, heap))
          .containsKey(mismatch.path())) {
        return Map.of("batched_reduce_size", size);
      }
    }
    if (result.shards().stream().anyMatch(shard -> shard.slices().size() > 1)
        && !rerun("slice", heap -> Search.run(index, request.withMaxSliceCount(1), decorator, heap))
            .containsKey(mismatch.path())) {
      return Map.of("max_slice_count", 1);
    }
    return Map.of();
  }

  /** The answer at each listed place that still differs. */
  private Map<String, Optional<Object>> rerun(
      String name, Function<Allowance, SearchResult> search) {
    return remaining.computeIfAbsent(
        name,
        same -> {
          try (Allowance heap = new Allowance(budget)) {
            Aggregations aggregations = result.request().aggregations();
            Partials answer = search.apply(heap).partials();
            Rendering.measure(aggregations, answer, budget);
            Map<String, Optional<Object>> answers = new HashMap<>();
            Comparison.run(
                aggregations,
                answer,
                exact,
                mismatch -> {
                  if (paths.contains(mismatch.path())) {
                    answers.put(mismatch.path(), Optional.ofNullable(mismatch.answer()));
                  }
                });
            return answers;
          }
        });
  }
}
