package dev.shardoracle.search;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.Segment;
import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Query;
import dev.shardoracle.refusal.Allowance;
import java.util.ArrayList;
import java.util.List;

/** The shards' side of a search. */
public final class Search {
  private static final long IDENTITY_BYTES = 200;

  private Search() {}

  /**
   * Every shard's result, in the order in which they are asked.
   *
   * @param allowance pays for the results, so close it when they are dropped
   */
  public static List<ShardResult> shards(
      Index index, SearchRequest request, MergeDecorator decorator, Allowance allowance) {
    return QueryPhase.run(index, request, allowance).stream()
        .map(query -> collect(query, request, decorator, allowance))
        .toList();
  }

  /** The whole search, with nobody listening. */
  public static SearchResult run(
      Index index, SearchRequest request, MergeDecorator decorator, Allowance allowance) {
    List<ShardResult> shards = shards(index, request, decorator, allowance);
    return Coordinator.reduce(shards, request, MergeListener.NONE, decorator, allowance);
  }

  /** One shard's partials, given its matches. */
  public static ShardResult collect(
      ShardQuery query, SearchRequest request, MergeDecorator decorator, Allowance allowance) {
    Aggregations aggregations = request.aggregations();
    Shard shard = query.shard();
    if (aggregations.isEmpty() || query.outcome() != ShardQuery.Outcome.SEARCHED) {
      allowance.take(IDENTITY_BYTES * aggregations.members().size());
      return new ShardResult(query, aggregations.identity(), List.of());
    }
    if (shard.state() == Shard.State.PARTIALS) {
      return new ShardResult(query, requireNonNull(request.given().get(shard.id())), List.of());
    }
    boolean concurrent = request.maxSliceCount() > 0;
    Scope.Mode mode = concurrent ? Scope.Mode.CONCURRENT : Scope.Mode.SEQUENTIAL;
    List<ShardResult.Slice> slices = new ArrayList<>();
    for (List<Segment> segments : Slices.of(shard.segments(), request.maxSliceCount())) {
      Scope scope = new Scope(List.of(part(query, segments)), mode, allowance);
      slices.add(new ShardResult.Slice(segments, scope.collect(aggregations)));
    }
    List<Partials> partials = slices.stream().map(ShardResult.Slice::partials).toList();
    if (!concurrent) {
      return new ShardResult(query, partials.get(0), List.of());
    }
    Merging merging = new Merging(Merging.Phase.SLICE, decorator, allowance);
    return new ShardResult(query, aggregations.merge(partials, merging), slices);
  }

  /** These segments of a shard, as aggregations see them. */
  public static Scope.Part part(ShardQuery query, List<Segment> segments) {
    return new Scope.Part(
        query.shard(), segments, query.matches(), query.rewritten() instanceof Query.MatchAll);
  }
}
