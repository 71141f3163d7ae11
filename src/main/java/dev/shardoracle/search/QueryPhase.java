package dev.shardoracle.search;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.index.Index;
import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Matching;
import dev.shardoracle.query.Query;
import dev.shardoracle.query.Scores;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.search.ShardQuery.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.util.FixedBitSet;

/**
 * Runs can_match, then the query on each shard, as a coordinator does that asks one shard at a
 * time. What a shard is asked depends on what those before it answered.
 */
public final class QueryPhase {
  private static final int DEFAULT_PRE_FILTER_SHARD_SIZE = 128;
  private static final int BYTES_A_CLAUSE = 64;

  private final SearchRequest request;
  private final Ranking ranking;
  private final Bottom bottom;
  private final Allowance heap;
  private boolean answered;
  private long matched;

  private record Rewritten(Shard shard, Query query) {}

  private QueryPhase(Index index, SearchRequest request, Allowance heap) {
    this.request = request;
    this.heap = heap;
    ranking = new Ranking(request.page(), index);
    bottom = new Bottom(request.page(), ranking.columns());
  }

  /** Every shard: those that were asked, in that order, and then those that were skipped. */
  public static List<ShardQuery> run(Index index, SearchRequest request, Allowance heap) {
    Matching.check(request.query(), index.mapping(), heap.budget());
    if (request.page().fetches() && request.page().sort().isEmpty()) {
      Scores.constant(request.query(), index.mapping());
    }
    return new QueryPhase(index, request, heap).run(index.shards());
  }

  private List<ShardQuery> run(List<Shard> shards) {
    boolean preFilters =
        shards.size()
            > requireNonNullElse(
                request.preFilterShardSize(),
                request.page().sort().isEmpty() ? DEFAULT_PRE_FILTER_SHARD_SIZE : 1);
    List<Rewritten> asked = new ArrayList<>();
    List<Rewritten> hopeless = new ArrayList<>();
    List<ShardQuery> skipped = new ArrayList<>();
    heap.take((long) shards.size() * request.query().leaves() * BYTES_A_CLAUSE);
    for (Shard shard : shards) {
      heap.budget().checkTime();
      boolean known = shard.state() == Shard.State.DOCUMENTS;
      Rewritten rewritten =
          new Rewritten(
              shard, known ? request.rewrite().apply(request.query(), shard) : request.query());
      if (shard.state() == Shard.State.SKIPPED) {
        skipped.add(skip(rewritten, "The request gives it as null."));
      } else {
        (preFilters && cannotMatch(rewritten) ? hopeless : asked).add(rewritten);
      }
    }
    // One shard is always searched, so that the aggregations have a shape.
    if (asked.isEmpty() && !hopeless.isEmpty()) {
      asked.add(hopeless.remove(0));
    }
    hopeless.forEach(
        each ->
            skipped.add(skip(each, "can_match found that the query rewrites to match_none here.")));
    skipped.sort(Comparator.comparingInt(each -> each.shard().id()));
    if (preFilters && !ranking.columns().isEmpty()) {
      asked.sort(mostPromisingFirst(ranking.columns().get(0)));
    }
    List<ShardQuery> results = new ArrayList<>();
    asked.forEach(each -> results.add(ask(each, results.size())));
    results.addAll(skipped);
    return results;
  }

  private static Comparator<Rewritten> mostPromisingFirst(SortColumn primary) {
    Comparator<Long> order =
        primary.key().descending() ? Comparator.reverseOrder() : Comparator.naturalOrder();
    return (one, other) ->
        Comparator.nullsLast(order).compare(primary.best(one.shard()), primary.best(other.shard()));
  }

  private boolean cannotMatch(Rewritten each) {
    return each.shard().state() == Shard.State.DOCUMENTS
        && each.query().equals(Query.NONE)
        && !request.aggregations().visitAllDocuments();
  }

  private static ShardQuery skip(Rewritten each, String reason) {
    return ShardQuery.absent(each.shard(), -1, Outcome.SKIPPED, reason, each.query());
  }

  private ShardQuery ask(Rewritten each, int position) {
    Shard shard = each.shard();
    if (shard.state() == Shard.State.FAILED) {
      return ShardQuery.absent(
          shard, position, Outcome.FAILED, "The request gives it as failed.", each.query());
    }
    if (answered && cannotMatch(each)) {
      return ShardQuery.absent(
          shard,
          position,
          Outcome.NULL,
          "The query rewrites to match_none here, and another shard has answered.",
          each.query());
    }
    boolean beaten = bottom.beats(shard);
    if (beaten && request.aggregations().isEmpty() && matched > request.page().countUpTo()) {
      return ShardQuery.absent(
          shard,
          position,
          Outcome.NULL,
          "None of its dates can beat the hits so far, and no more need counting.",
          Query.NONE);
    }
    heap.take(shard.size() / Byte.SIZE);
    FixedBitSet matches = Matching.documents(each.query(), shard, heap.budget());
    List<Hit> best =
        beaten
            ? List.of()
            : ranking.top(
                shard,
                position,
                Approximation.candidates(request, shard, each.query(), matches),
                heap);
    TopHits hits = new TopHits(matches.cardinality(), best);
    bottom.consider(hits);
    answered = true;
    matched += hits.total();
    return new ShardQuery(
        shard, position, Outcome.SEARCHED, whySearched(each, beaten), each.query(), matches, hits);
  }

  private String whySearched(Rewritten each, boolean beaten) {
    if (each.shard().state() == Shard.State.PARTIALS) {
      return "The request gives its results.";
    }
    if (each.query().equals(Query.NONE)) {
      return request.aggregations().visitAllDocuments()
          ? "The query rewrites to match_none here, but an aggregation looks past the query."
          : "The query rewrites to match_none here, but no shard has answered yet.";
    }
    return beaten
        ? "None of its dates can beat the hits so far, so it counts but sends no hits."
        : "The query may match here.";
  }
}
