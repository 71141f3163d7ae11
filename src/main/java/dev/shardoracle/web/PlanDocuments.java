package dev.shardoracle.web;

import dev.shardoracle.output.Answer;
import dev.shardoracle.output.DistributionView;
import dev.shardoracle.output.Format;
import dev.shardoracle.output.PlacementTable;
import dev.shardoracle.output.PlanChart;
import dev.shardoracle.output.PlanView;
import dev.shardoracle.resize.Impact;
import dev.shardoracle.resize.Outcome;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Indices;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Target;
import dev.shardoracle.routing.diagnosis.Survey;
import dev.shardoracle.routing.distribution.Census;
import dev.shardoracle.routing.distribution.Variant;
import java.util.List;
import java.util.Objects;

/** What a plan says of the documents that came with it. */
record PlanDocuments(Call call, Target source) {
  /** Adds which shard feeds which and, if there are documents, where they go. */
  void describe(Outcome.Allowed change, Answer answer) {
    if (!call.hasDocuments()) {
      answer
          .rows("shards", PlanView.shards(change, null))
          .document(Format.SVG, () -> PlanChart.draw(change, null));
      return;
    }
    boolean listed = !call.options().flag("summary");
    DocumentStream documents = listed ? call.documents() : call.documentsOnce();
    Router router = router(change.source());
    Impact impact = Impact.of(change, documents, router, call.budget(), call.warnings());
    answer
        .rows("shards", PlanView.shards(change, impact))
        .put("before", DistributionView.members(impact.before()))
        .put("after", DistributionView.members(impact.after()))
        .document(Format.SVG, () -> PlanChart.draw(change, impact));
    if (listed) {
      Survey survey = new Survey(documents, router, call.warnings());
      answer.rows(
          "docs",
          PlanView.documents(PlacementTable.of(documents, router, survey, false), change.target()));
    }
  }

  /** Adds how the documents lie now. */
  void count(Geometry geometry, Answer answer) {
    Census census = new Census(List.of(Variant.of(geometry)), call.budget());
    census.addAll(call.documentsOnce(), router(geometry), call.warnings());
    answer.put("before", DistributionView.members(census.finish().get(0)));
  }

  /** Routes by a geometry that may have more in-place splits than the source's own. */
  private Router router(Geometry geometry) {
    Target index = source.withGeometry(geometry);
    Indices others =
        name -> {
          Target found = call.targets().find(name);
          return found != null && Objects.equals(found.name(), source.name())
              ? found.withGeometry(geometry)
              : found;
        };
    return new Router(() -> index, others, true);
  }
}
