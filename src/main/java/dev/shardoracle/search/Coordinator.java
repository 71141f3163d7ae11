package dev.shardoracle.search;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Allowance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Merges the shards' results, step by step. */
public final class Coordinator {
  /** A step's result, and the heap that it holds until a later step takes it. */
  private record Merged(Partials partials, TopHits hits, Allowance heap) {}

  private final SearchRequest request;
  private final MergeDecorator decorator;
  private final Map<Integer, ShardResult> answering = new HashMap<>();
  private final Map<Integer, Merged> waiting = new HashMap<>();

  private Coordinator(List<ShardResult> shards, SearchRequest request, MergeDecorator decorator) {
    this.request = request;
    this.decorator = decorator;
    shards.stream().filter(ShardResult::answers).forEach(shard -> answering.put(shard.id(), shard));
  }

  /**
   * Reduces results, which it leaves as they were.
   *
   * @param shards in the order in which they were asked
   * @param allowance pays for the final result
   */
  public static SearchResult reduce(
      List<ShardResult> shards,
      SearchRequest request,
      MergeListener listener,
      MergeDecorator decorator,
      Allowance allowance) {
    Coordinator coordinator = new Coordinator(shards, request, decorator);
    List<Step> plan = coordinator.plan(shards.stream().map(ShardResult::id).toList());
    for (Step step : plan) {
      boolean last = step.number() == plan.size();
      Allowance heap = last ? allowance : new Allowance(allowance.budget());
      Merging.Phase phase = last ? Merging.Phase.FINAL : Merging.Phase.PARTIAL;
      Merged merged = coordinator.merge(step, phase, heap);
      listener.merged(step, phase, merged.partials(), merged.hits());
    }
    Merged last = requireNonNull(coordinator.waiting.get(plan.size()));
    return new SearchResult(request, shards, plan.size(), last.partials(), last.hits());
  }

  private List<Step> plan(List<Integer> asked) {
    Batching batching = request.batching();
    // With nothing to merge but a count, the cluster does not batch.
    if (batching instanceof Batching.Chain chain
        && request.aggregations().isEmpty()
        && request.page().size() == 0) {
      batching = new Batching.Chain(Integer.MAX_VALUE, chain.arrivalOrder());
    }
    return batching.plan(asked, answering.keySet());
  }

  private Merged merge(Step step, Merging.Phase phase, Allowance heap) {
    heap.budget().checkTime();
    List<Partials> partials = new ArrayList<>();
    List<TopHits> hits = new ArrayList<>();
    List<Allowance> spent = new ArrayList<>();
    for (Step.Input input : step.inputs()) {
      if (input instanceof Step.FromShard from) {
        ShardResult shard = requireNonNull(answering.get(from.shard()));
        partials.add(shard.partials());
        hits.add(shard.query().hits());
      } else if (input instanceof Step.FromStep from) {
        Merged earlier = requireNonNull(waiting.remove(from.number()));
        partials.add(earlier.partials());
        hits.add(earlier.hits());
        spent.add(earlier.heap());
      }
    }
    if (partials.isEmpty()) {
      // Collected from nothing, as by an empty shard: a bare identity fills gaps with other keys.
      Shard empty = Shard.empty(0, Shard.State.DOCUMENTS, Mapping.of());
      Scope.Part nothing = new Scope.Part(empty, List.of(), empty.live(), false);
      partials.add(
          new Scope(List.of(nothing), Scope.Mode.SEQUENTIAL, heap).collect(request.aggregations()));
    }
    Merged merged =
        new Merged(
            request.aggregations().merge(partials, new Merging(phase, decorator, heap)),
            TopHits.merge(hits, request.page()),
            heap);
    spent.forEach(Allowance::close);
    waiting.put(step.number(), merged);
    return merged;
  }
}
