package dev.shardoracle.input.dsl;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.index.Index;
import dev.shardoracle.input.Fields;
import dev.shardoracle.query.Query;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.search.Batching;
import dev.shardoracle.search.Page;
import dev.shardoracle.search.SearchRequest;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a search in two steps. The first needs no data, finds most mistakes, and tells which fields
 * to load. The second binds it to the loaded index, whose mapping may have come from the data.
 */
public final class SearchReader {
  /** What else a cluster's search takes, in its body or its query. */
  private static final String NOT_MODELLED =
      """
      post_filter search_after collapse highlight rescore suggest min_score terminate_after timeout
      fields docvalue_fields stored_fields script_fields derived indices_boost pit slice scroll
      profile stats version seq_no_primary_term track_scores ext q preference search_type
      search_pipeline request_cache max_concurrent_shard_requests typed_keys
      allow_partial_search_results rest_total_hits_as_int""";

  private final Set<String> fields = new LinkedHashSet<>();
  private final Function<Index, Aggregations> aggregations;
  private final Query query;
  private final Page page;
  private final Batching batching;
  private final int maxSliceCount;
  private final @Nullable Integer preFilterShardSize;

  public SearchReader(Fields request, Budget budget) {
    aggregations = new AggregationReader(fields, budget).read(request, 0);
    query = request.has("query") ? QueryReader.read(request.required("query"), "query") : Query.ALL;
    query.addFields(fields);
    page = HitsReader.read(request, request.has("aggs") || request.has("aggregations"));
    page.addFields(fields);
    batching = BatchingReader.read(request);
    maxSliceCount = request.integer("max_slice_count", 1, Integer.MAX_VALUE, 0);
    preFilterShardSize = request.integer("pre_filter_shard_size", 1, Integer.MAX_VALUE);
  }

  /** Refuses what a cluster's search takes and ours does not, which is no unknown name. */
  public static Fields refuseUnmodelled(Fields request) {
    return request.unsupported(NOT_MODELLED.split("\\s+"));
  }

  /** The fields that the search reads. */
  public Set<String> fields() {
    return fields;
  }

  public Page page() {
    return page;
  }

  /** {@code partials} holds the results that the request gives directly, by shard id. */
  public SearchRequest bind(Index index, Map<Integer, Fields> partials) {
    Aggregations bound = aggregations.apply(index);
    Map<Integer, Partials> given = new HashMap<>();
    partials.forEach((shard, byName) -> given.put(shard, PartialsReader.read(byName, bound)));
    return new SearchRequest(
        bound, given, query, page, batching, maxSliceCount, preFilterShardSize);
  }
}
