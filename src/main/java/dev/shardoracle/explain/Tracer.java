package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.index.Segment;
import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Query;
import dev.shardoracle.query.QueryPrinter;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.search.MergeListener;
import dev.shardoracle.search.Rendering;
import dev.shardoracle.search.SearchRequest;
import dev.shardoracle.search.SearchResult;
import dev.shardoracle.search.ShardQuery;
import dev.shardoracle.search.ShardResult;
import dev.shardoracle.search.Step;
import dev.shardoracle.search.TopHits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds a {@link Trace}. It keeps a cut description of each partial, never the partial. */
final class Tracer implements MergeListener {
  private static final int MOST_ENTRIES = 256;
  private static final int MOST_SLICES = 16;

  private final SearchRequest request;
  private final Aggregations aggregations;
  private final Allowance allowance;
  private final int buckets;
  private final boolean paged;
  private final List<Trace.MergeEntry> merges = new ArrayList<>();

  Tracer(SearchRequest request, List<ShardResult> shards, Allowance allowance) {
    this.request = request;
    this.aggregations = request.aggregations();
    this.allowance = allowance;
    this.buckets = Math.max(6, Math.min(30, 600 / Math.max(1, shards.size())));
    this.paged = request.page().fetches();
  }

  @Override
  public void merged(Step step, Merging.Phase phase, Partials partials, TopHits hits) {
    if (merges.size() < MOST_ENTRIES - 1 || phase == Merging.Phase.FINAL) {
      merges.add(
          new Trace.MergeEntry(
              step.number(),
              phase,
              step.inputs().stream().map(Tracer::input).toList(),
              paged ? hits.hits().size() : null,
              !aggregations.isEmpty() && aggregations.isIdentity(partials),
              describe(partials)));
    }
  }

  Trace finish(SearchResult result) {
    Map<Integer, Integer> fetched = new HashMap<>();
    result
        .hits()
        .winners(request.page())
        .forEach(hit -> fetched.merge(hit.shardId(), 1, Integer::sum));
    List<Trace.ShardEntry> shards =
        result.shards().stream()
            .limit(MOST_ENTRIES)
            .map(shard -> entry(shard, fetched.getOrDefault(shard.id(), 0)))
            .toList();
    Trace.Paging paging =
        new Trace.Paging(
            request.page().from(),
            request.page().size(),
            result.shards().stream().mapToLong(shard -> shard.query().hits().hits().size()).sum(),
            fetched.values().stream().mapToInt(Integer::intValue).sum());
    return new Trace(
        shards, result.shards().size(), merges, result.phases(), paged ? paging : null);
  }

  private Trace.ShardEntry entry(ShardResult shard, int fetched) {
    ShardQuery query = shard.query();
    boolean sends = shard.answers() && !aggregations.isEmpty();
    List<String> identities =
        aggregations.members().stream()
            .filter(member -> member.isIdentity(shard.partials()))
            .map(Named::name)
            .toList();
    boolean rewrites =
        !(request.query() instanceof Query.MatchAll)
            && query.shard().state() == Shard.State.DOCUMENTS;
    return new Trace.ShardEntry(
        shard.id(),
        query.outcome(),
        query.reason(),
        rewrites ? held(QueryPrinter.print(query.rewritten())) : null,
        query.matches().cardinality(),
        paged ? query.hits().hits().size() : null,
        paged ? fetched : null,
        sends ? identities.size() == aggregations.members().size() : null,
        sends ? identities : null,
        sends ? describe(shard.partials()) : null,
        shard.slices().isEmpty()
            ? null
            : shard.slices().stream()
                .limit(MOST_SLICES)
                .map(one -> slice(one, query.shard()))
                .toList(),
        shard.slices().isEmpty() ? null : shard.slices().size());
  }

  private Trace.SliceEntry slice(ShardResult.Slice slice, Shard shard) {
    Comparator<Segment> byStart = Comparator.comparingInt(Segment::start);
    return new Trace.SliceEntry(
        slice.segments().stream()
            .map(segment -> Collections.binarySearch(shard.segments(), segment, byStart))
            .toList(),
        describe(slice.partials()));
  }

  private Map<String, Object> describe(Partials partials) {
    return held(aggregations.describe(partials, buckets));
  }

  private <T> T held(T json) {
    allowance.take(Rendering.bytesOf(json));
    return json;
  }

  private static Trace.InputEntry input(Step.Input input) {
    return input instanceof Step.FromShard from
        ? new Trace.InputEntry(from.shard(), null)
        : new Trace.InputEntry(null, ((Step.FromStep) input).number());
  }
}
