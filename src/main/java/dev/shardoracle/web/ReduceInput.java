package dev.shardoracle.web;

import dev.shardoracle.input.data.Data;
import dev.shardoracle.input.dsl.SearchReader;
import dev.shardoracle.search.SearchRequest;
import java.util.List;
import java.util.Map;

/** A search and its data, as /reduce and /reduce/check both take them. */
record ReduceInput(Data data, SearchRequest request) {
  private static final List<Parameter> SEARCH =
      List.of(
          Parameter.member("aggs", "Aggregations", "The aggregations, as in a search body."),
          Parameter.member("aggregations", "Aggregations", "The same as aggs."),
          Parameter.member("query", "Query", "The query. Default match_all."),
          new Parameter("sort", "strings", "Sort", "The order of hits, by fields or _doc."),
          Parameter.integer("from", "The first hit of the page. Default 0."),
          Parameter.integer(
              "size",
              "Hits in the page. Default 0 with aggregations and no sort or from, else 10."),
          new Parameter(
              "track_total_hits",
              "string",
              "TrackTotalHits",
              "true, false, or how far to count. Default 10000."),
          new Parameter("_source", "strings", "SourceFilter", "What each hit shows of its source."),
          Parameter.integer(
              "batched_reduce_size", "Results that one merge takes. Default 512, at least 2."),
          new Parameter(
              "arrival_order",
              "string",
              "ArrivalOrder",
              "Shards in the order in which their results arrive. Default: as they are asked."),
          Parameter.member(
              "merge_tree",
              "MergeTree",
              "Any grouping of shards, in place of batched_reduce_size and arrival_order."),
          Parameter.integer(
              "max_slice_count", "Concurrent segment search with this many slices. Default: off."),
          Parameter.integer(
              "pre_filter_shard_size", "With more shards than this, can_match may skip some."));

  /** The parameters of a path that takes a search, with its {@code own}. */
  static Map<String, Parameter> parameters(Parameter... own) {
    return Endpoint.taking(
        List.of(SEARCH, SearchData.PARAMETERS, Parameter.GEOMETRY, List.of(own)));
  }

  static ReduceInput read(Call call) {
    SearchReader search = new SearchReader(call.options(), call.budget());
    Data data = SearchData.read(call, search.fields(), search.page().fetches());
    return new ReduceInput(data, search.bind(data.index(), data.partials()));
  }
}
