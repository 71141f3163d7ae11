package dev.shardoracle.web;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.output.Answer;
import dev.shardoracle.output.CurlScript;
import dev.shardoracle.output.Format;
import dev.shardoracle.output.GeometryView;
import dev.shardoracle.output.PlanChart;
import dev.shardoracle.output.PlanView;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.resize.Alternatives;
import dev.shardoracle.resize.Headroom;
import dev.shardoracle.resize.InPlaceSplit;
import dev.shardoracle.resize.Operation;
import dev.shardoracle.resize.Outcome;
import dev.shardoracle.resize.Resize;
import dev.shardoracle.resize.ResizeRules;
import dev.shardoracle.resize.Runbook;
import dev.shardoracle.resize.SourceSettings;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Target;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts together the answer to one request for a plan. */
final class PlanAnswer {
  /** The default of {@code cluster.max_shards_per_node}. */
  private static final int SHARDS_A_NODE = 1000;

  private final Call call;
  private final PlanOptions options;
  private final Target source;
  private final ResizeRules rules;
  private final PlanCluster cluster;
  private final PlanDocuments documents;
  private final Answer answer = new Answer();

  PlanAnswer(Call call, PlanCluster cluster) {
    this.call = call;
    this.cluster = cluster;
    options = new PlanOptions(call.options());
    source = call.target();
    documents = new PlanDocuments(call, source);
    rules = options.rules(source.geometry(), call.budget());
  }

  Answer answer() {
    switch (options.question()) {
      case RESIZE -> resize();
      case IN_PLACE -> splitInPlace();
      case FUTURE -> adviseNewIndex();
      case OPTIONS -> listOptions();
    }
    return answer;
  }

  private void resize() {
    Geometry geometry = source.geometry();
    int shards = call.options().requiredInteger("target_shards", 1, Integer.MAX_VALUE);
    Integer routingShards = call.options().integer("target_routing_shards", 1, Integer.MAX_VALUE);
    Runbook.Choices choices =
        options.choices(source, shards, () -> cluster.dataNode(source, call.budget()));
    SourceSettings settings = options.settings(source);
    ResizeRules.requireModelled(geometry);
    if (shards > geometry.shards() || geometry.shards() % shards != 0) {
      requireRoutingShards();
    }
    String obstacle = SourceSettings.obstacle(source);
    Outcome outcome =
        obstacle != null
            ? new Outcome.Refused(Operation.between(geometry.shards(), shards), obstacle)
            : routingShards == null
                ? rules.resize(geometry, shards)
                : rules.resize(geometry, shards, routingShards);
    begin(outcome, source, choices.target());
    answer.put("valid_targets", validTargets());
    if (outcome instanceof Resize resize) {
      documents.describe(resize, answer);
      warnOfShardCount(resize);
      Runbook runbook = Runbook.of(List.of(resize), settings, choices, call.warnings());
      answer.put("steps", runbook.steps()).document(Format.CURL, () -> script(runbook));
    } else if (outcome instanceof Outcome.Refused refused) {
      Alternatives alternatives = Alternatives.of(rules, geometry, shards);
      Runbook runbook =
          alternatives.route().isEmpty() || obstacle != null
              ? null
              : Runbook.of(alternatives.route(), settings, choices, call.warnings());
      PlanView.Ways ways = PlanView.ways(alternatives, runbook);
      refuse(refused, ways);
      if (runbook != null && call.options().flag("follow_route")) {
        answer.document(Format.CURL, () -> script(runbook));
      }
    }
  }

  private void splitInPlace() {
    Geometry geometry = options.afterEarlierSplits(source.geometry(), call.budget());
    Outcome outcome = options.inPlace(geometry, call.budget());
    begin(outcome, source.withGeometry(geometry), source.name());
    if (outcome instanceof InPlaceSplit split) {
      answer.put("children", split.children());
      documents.describe(split, answer);
      answer.put("steps", List.of());
      String unsent = "No REST call starts an in-place split yet, so there are no steps.";
      call.warnings().add("no_steps", "%s", unsent);
      answer.document(Format.CURL, () -> CurlScript.refusing(unsent));
    } else if (outcome instanceof Outcome.Refused refused) {
      String advice =
          "Name another shard or fewer children, or resize into a new index with target_shards.";
      refuse(refused, new PlanView.Ways(List.of(), false, null, null, advice));
    }
  }

  private void listOptions() {
    ResizeRules.requireModelled(source.geometry());
    requireRoutingShards();
    String obstacle = SourceSettings.obstacle(source);
    if (obstacle != null) {
      call.warnings().add("not_resizable_now", "%s", obstacle);
    }
    List<Integer> counts = validTargets();
    List<Resize> resizes =
        counts.stream().map(count -> (Resize) rules.resize(source.geometry(), count)).toList();
    answer.geometry(source).put("valid_targets", counts).rows("options", PlanView.options(resizes));
    withoutTarget();
  }

  private void adviseNewIndex() {
    Headroom headroom = Headroom.of(rules, source.geometry(), options.futureShards(call.budget()));
    answer
        .geometry(source)
        .put("number_of_routing_shards", headroom.advised().routingShards())
        .put("geometry_suffices", source.routingShardsKnown() ? headroom.givenSuffices() : null)
        .rows("future_shards", PlanView.future(headroom));
    withoutTarget();
  }

  private void begin(Outcome outcome, Target index, @Nullable String targetName) {
    answer
        .put("valid", outcome instanceof Outcome.Allowed)
        .put("operation", outcome.operation())
        .geometry(index);
    if (outcome instanceof Outcome.Allowed change) {
      boolean known = source.routingShardsKnown() || ResizeRules.startsAfresh(change.source());
      String name = source.name() != null || call.options().has("target_index") ? targetName : null;
      answer.put(
          "target_geometry",
          GeometryView.of(new Target(change.target(), name, Map.of(), null, false, known)));
    }
  }

  private void refuse(Outcome.Refused refused, PlanView.Ways ways) {
    String text = refused.reason() + " " + ways.summary();
    answer
        .put("reason", refused.reason())
        .put("alternatives", ways)
        .table(PlanView.refusal(refused.reason(), ways.summary()))
        .document(Format.TEXT, () -> "refused: " + refused.reason() + "\n" + ways.summary() + "\n")
        .document(Format.SVG, () -> PlanChart.refusal(text))
        .document(Format.CURL, () -> CurlScript.refusing(text));
    countAsTheyLie();
  }

  private void withoutTarget() {
    Supplier<String> missing =
        () -> {
          throw Code.MISSING_VALUE.refuse(
              "target_shards is missing, and format=%s shows one plan. Add it.",
              call.options().string("format"));
        };
    answer.document(Format.SVG, missing).document(Format.CURL, missing);
    countAsTheyLie();
  }

  /** Documents are checked and counted even where there is nowhere to move them. */
  private void countAsTheyLie() {
    if (call.hasDocuments()) {
      documents.count(options.afterEarlierSplits(source.geometry(), call.budget()), answer);
    }
  }

  private List<Integer> validTargets() {
    List<Integer> counts = rules.validTargets(source.geometry());
    if (knowsSplits()) {
      return counts;
    }
    call.warnings()
        .add(
            "splits_not_listed",
            "valid_targets leaves out splits, since the paste does not settle number_of_routing_shards.");
    return counts.stream().filter(count -> count <= source.geometry().shards()).toList();
  }

  private boolean knowsSplits() {
    return source.routingShardsKnown() || ResizeRules.startsAfresh(source.geometry());
  }

  private void requireRoutingShards() {
    if (!knowsSplits()) {
      throw Code.ROUTING_SHARDS_UNKNOWN.refuse(
          "The paste does not settle number_of_routing_shards, which limits splits. Paste the answer of GET /_cluster/state/metadata/%s instead.",
          requireNonNullElse(source.name(), "INDEX"));
    }
  }

  private void warnOfShardCount(Resize resize) {
    int both = resize.source().shards() + resize.target().shards();
    if (both > SHARDS_A_NODE) {
      call.warnings()
          .add(
              "shards_per_node",
              "Source and target have %d primaries together, and by default a cluster allows %d shards for each data node (cluster.max_shards_per_node).",
              both,
              SHARDS_A_NODE);
    }
  }

  private String script(Runbook runbook) {
    return CurlScript.of(runbook, cluster.url());
  }
}
