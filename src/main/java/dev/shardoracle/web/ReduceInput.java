package dev.shardoracle.web;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.input.data.Data;
import dev.shardoracle.input.dsl.SearchReader;
import dev.shardoracle.laws.Fault;
import dev.shardoracle.output.Answer;
import dev.shardoracle.search.SearchRequest;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A search and its data, as /reduce and /reduce/check both take them. */
record ReduceInput(Data data, SearchRequest request, Set<String> fields, @Nullable Fault fault) {
  private static final List<Parameter> SEARCH =
      List.of(
          Parameter.member("aggs", "Aggregations", "The aggregations, as in a search body."),
          Parameter.member("aggregations", "Aggregations", "The same as aggs."),
          Parameter.member("query", "Query", "The query. Default match_all."),
          new Parameter(
              "sort", Parameter.Type.STRINGS, "Sort", "The order of hits, by fields or _doc."),
          Parameter.integer("from", "The first hit of the page. Default 0."),
          Parameter.integer(
              "size",
              "Hits in the page. Default 0 with aggregations and no sort or from, else 10."),
          new Parameter(
              "track_total_hits",
              Parameter.Type.STRING,
              "TrackTotalHits",
              "true, false, or how far to count. Default 10000."),
          new Parameter(
              "_source",
              Parameter.Type.STRINGS,
              "SourceFilter",
              "What each hit shows of its source."),
          Parameter.integer(
              "batched_reduce_size", "Results that one merge takes. Default 512, at least 2."),
          new Parameter(
              "arrival_order",
              Parameter.Type.STRING,
              "ArrivalOrder",
              "Shards in the order in which their results arrive. Default: as they are asked."),
          Parameter.member(
              "merge_tree",
              "MergeTree",
              "Any grouping of shards, in place of batched_reduce_size and arrival_order."),
          Parameter.integer(
              "max_slice_count", "Concurrent segment search with this many slices. Default: off."),
          Parameter.integer(
              "pre_filter_shard_size", "With more shards than this, can_match may skip some."),
          new Parameter(
              "fault",
              Parameter.Type.STRING,
              "Fault",
              "A planted bug: " + String.join(", ", Fault.labels()) + "."));

  /** The parameters of a path that takes a search, with its {@code own}. */
  static Map<String, Parameter> parameters(Parameter... own) {
    return Endpoint.taking(
        List.of(SEARCH, SearchData.PARAMETERS, Parameter.GEOMETRY, List.of(own)));
  }

  /** With {@code replays}, sources can be read again even if no hits are asked for. */
  static ReduceInput read(Call call, boolean replays) {
    SearchReader search = new SearchReader(call.options(), call.budget());
    Fault fault =
        call.options().has("fault") ? Fault.named(call.options().requiredString("fault")) : null;
    if (fault != null) {
      call.warnings()
          .add(
              "planted_fault",
              "This is not what a cluster does: the fault %s is planted. %s",
              fault.label(),
              fault.description());
    }
    Data data = SearchData.read(call, search.fields(), replays || search.page().fetches());
    SearchRequest request = search.bind(data.index(), data.partials());
    return new ReduceInput(
        data,
        fault == null ? request : request.withRewrite(fault.rewrite()),
        search.fields(),
        fault);
  }

  MergeDecorator decorator() {
    return requireNonNullElse(fault, MergeDecorator.NONE);
  }

  /** Adds what any answer says of its input. */
  Answer describe(Answer answer) {
    Map<String, String> dynamic = data.index().mapping().dynamicTypes();
    answer
        .put("fault", fault == null ? null : fault.label())
        .put("dynamic_mappings", dynamic.isEmpty() ? null : dynamic);
    return data.target() == null ? answer : answer.geometry(data.target());
  }
}
