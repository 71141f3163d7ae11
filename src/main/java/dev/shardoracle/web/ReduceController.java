package dev.shardoracle.web;

import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.explain.Explanation;
import dev.shardoracle.index.Index;
import dev.shardoracle.output.Answer;
import dev.shardoracle.output.Format;
import dev.shardoracle.output.ReduceView;
import dev.shardoracle.output.TracePicture;
import dev.shardoracle.output.TraceText;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.search.Approximation;
import dev.shardoracle.search.Fetch;
import dev.shardoracle.search.Search;
import dev.shardoracle.search.SearchResult;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** What a search answers, and why. */
@RestController
final class ReduceController implements Endpoint.Source {
  private static final Endpoint REDUCE =
      new Endpoint(
          "/reduce",
          "What a search answers",
          "Runs a search body on the data given with it, collecting on each shard and merging in batches as a cluster does, to the last bit. With explain, it adds every partial and merge, the exact answer, and each difference with its cause.",
          List.of(Format.TEXT, Format.NDJSON, Format.CSV, Format.SVG),
          ReduceInput.parameters(
              Parameter.flag(
                  "explain",
                  "Adds trace, exact and differences. format=text then prints a tree; format=svg always draws it.")),
          "Reduce",
          "",
          """
          {"shards": [[10], [], null, [20]], "batched_reduce_size": 2, "aggs": {"a": {"avg": {"field": "value"}}}}""");

  private final Calls calls;
  private final Counter partialReduces;

  ReduceController(Calls calls, MeterRegistry meters) {
    this.calls = calls;
    this.partialReduces =
        Counter.builder("shard.oracle.partial.reduces")
            .description("Merges on the simulated coordinator before the final one")
            .register(meters);
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(REDUCE);
  }

  @PostMapping("/reduce")
  void reduce(HttpServletRequest request, HttpServletResponse response) throws IOException {
    calls.serve(REDUCE, request, response, this::answer);
  }

  private Answer answer(Call call) {
    boolean explain = call.options().flag("explain") || call.presentation().format() == Format.SVG;
    ReduceInput input = ReduceInput.read(call, false);
    Index index = input.data().index();
    // The answer is written after this returns, so the budget gives this heap back when it closes.
    Allowance heap = new Allowance(call.budget());
    MergeDecorator decorator = input.decorator();
    Explanation explanation =
        explain ? Explanation.of(index, input.request(), decorator, heap) : null;
    SearchResult result =
        explanation == null
            ? Search.run(index, input.request(), decorator, heap)
            : explanation.result();
    partialReduces.increment(result.phases() - 1);
    Map<String, Object> aggregations = result.aggregations(heap);
    Map<String, Object> hits =
        new Fetch(index, input.request(), input.data().stored()).hits(result.hits());

    Answer answer =
        new Answer()
            .put("num_reduce_phases", result.phases())
            .put("_shards", result.shardCounts())
            .put("hits", hits)
            .put("aggregations", aggregations.isEmpty() ? null : aggregations)
            .table(ReduceView.table(aggregations, hits));
    input.describe(answer);
    warn(call, result);
    Approximation.warn(result, call.warnings());
    return explanation == null ? answer : explained(answer, explanation, aggregations);
  }

  private static Answer explained(
      Answer answer, Explanation explanation, Map<String, Object> aggregations) {
    return answer
        .put("trace", explanation.trace())
        .put("exact", explanation.exact())
        .put("differences", explanation.differences().stream().map(ReduceView::json).toList())
        .put("differences_total", explanation.differencesTotal())
        .document(Format.TEXT, () -> TraceText.of(explanation, aggregations))
        .document(Format.SVG, () -> TracePicture.of(explanation, aggregations));
  }

  private static void warn(Call call, SearchResult result) {
    SearchResult.ShardCounts shards = result.shardCounts();
    if (shards.failed() > 0 && shards.successful() == 0) {
      call.warnings()
          .add(
              "all_shards_failed",
              "Every shard failed. A cluster answers that with an error; this is the all-empty answer.");
    } else if (shards.failed() > 0) {
      call.warnings()
          .add(
              "partial_results",
              "The documents of failed shards are in neither the answer nor the exact one. A cluster too says so only in _shards.");
    }
  }
}
