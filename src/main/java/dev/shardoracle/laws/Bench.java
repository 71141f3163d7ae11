package dev.shardoracle.laws;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.search.Coordinator;
import dev.shardoracle.search.MergeListener;
import dev.shardoracle.search.QueryPhase;
import dev.shardoracle.search.Search;
import dev.shardoracle.search.SearchRequest;
import dev.shardoracle.search.SearchResult;
import dev.shardoracle.search.ShardQuery;
import dev.shardoracle.search.ShardResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs arrangements of some shards through the real pipeline, and counts the work. */
final class Bench implements AutoCloseable {
  /** In the units of {@link Magnitudes#work}, which are about the cost of a tenth of a document. */
  private static final int WORK_A_SHARD = 16;

  private static final int DOCUMENTS_MATCHED_A_UNIT = 16;

  private final Mapping mapping;
  private final Map<Integer, Shard> shards;
  private final SearchRequest request;
  private final MergeDecorator decorator;
  private final Budget budget;

  /** A shard's partials do not depend on the other shards, so each is collected once. */
  private final Map<Integer, Partials> collected = new HashMap<>();

  private final Allowance collectedHeap;
  private final Latest<List<Integer>, List<ShardResult>> queried;
  private final Latest<Arrangement, Comparison.Side> left;
  private long work;

  /** The value for the key that was asked for last, and the heap that it holds. */
  private static final class Latest<K, V> {
    private final Allowance heap;
    private final BiFunction<K, Allowance, V> compute;
    private Map.@Nullable Entry<K, V> entry;

    Latest(Budget budget, BiFunction<K, Allowance, V> compute) {
      this.heap = new Allowance(budget);
      this.compute = compute;
    }

    V get(K key) {
      if (entry == null || !entry.getKey().equals(key)) {
        entry = null;
        heap.close();
        entry = Map.entry(key, compute.apply(key, heap));
      }
      return entry.getValue();
    }
  }

  Bench(
      Mapping mapping,
      Map<Integer, Shard> shards,
      SearchRequest request,
      MergeDecorator decorator,
      Budget budget) {
    this.mapping = mapping;
    this.shards = shards;
    this.request = request;
    this.decorator = decorator;
    this.budget = budget;
    collectedHeap = new Allowance(budget);
    queried = new Latest<>(budget, this::query);
    left =
        new Latest<>(
            budget,
            (arrangement, heap) -> reduce(arrangement, queried.get(arrangement.shards()), heap));
  }

  Gap compare(Cases.Pair pair) {
    Comparison.Side expected = left.get(pair.left());
    List<Integer> ids = pair.right().shards();
    try (Allowance heap = new Allowance(budget)) {
      List<ShardResult> results =
          ids.equals(pair.left().shards()) ? queried.get(ids) : query(ids, heap);
      return new Comparison(expected, reduce(pair.right(), results, heap)).worst();
    }
  }

  SearchResult run(Arrangement arrangement) {
    return left.get(arrangement).result();
  }

  long work() {
    return work;
  }

  Finding.Replay replay(Arrangement arrangement) {
    return new Finding.Replay(
        shards(arrangement.shards()), request.withBatching(arrangement.batching()));
  }

  private List<Shard> shards(List<Integer> ids) {
    return ids.stream()
        .map(
            id ->
                id < 0
                    ? Shard.empty(id, Arrangement.stateOfAdded(id), mapping)
                    : requireNonNull(shards.get(id)))
        .toList();
  }

  private List<ShardResult> query(List<Integer> ids, Allowance heap) {
    List<ShardResult> results = new ArrayList<>();
    for (ShardQuery query : QueryPhase.run(new Index(mapping, shards(ids)), request, heap)) {
      work +=
          WORK_A_SHARD
              + (long) query.shard().size()
                  * (request.query().leaves() + request.page().sort().size())
                  / DOCUMENTS_MATCHED_A_UNIT;
      Partials partials =
          query.outcome() == ShardQuery.Outcome.SEARCHED
              ? collected.computeIfAbsent(query.shard().id(), id -> collect(query))
              : request.aggregations().identity();
      results.add(new ShardResult(query, partials, List.of()));
    }
    return results;
  }

  private Partials collect(ShardQuery query) {
    work += WORK_A_SHARD + query.shard().size() * request.aggregations().flattened().count();
    return Search.collect(query, request, decorator, collectedHeap).partials();
  }

  private Comparison.Side reduce(
      Arrangement arrangement, List<ShardResult> results, Allowance heap) {
    Magnitudes magnitudes = new Magnitudes(decorator, results.size());
    SearchResult result =
        Coordinator.reduce(
            results,
            request.withBatching(arrangement.batching()),
            MergeListener.NONE,
            magnitudes,
            heap);
    work +=
        magnitudes.work()
            + WORK_A_SHARD * (1L + results.size())
            + (long) result.hits().hits().size() * result.phases();
    return new Comparison.Side(result, magnitudes);
  }

  @Override
  public void close() {
    List.of(collectedHeap, queried.heap, left.heap).forEach(Allowance::close);
  }
}
