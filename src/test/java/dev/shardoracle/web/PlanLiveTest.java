package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.NodeIndex;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Shell;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Plans, run as written on a real node. */
class PlanLiveTest {
  private static final long SEED = Long.getLong("seed", 4);
  private static final Http NODE = LiveNode.shared();
  private static Oracle oracle;

  @BeforeAll
  static void start() {
    oracle = Oracle.start("--shard-oracle.cluster.url=" + NODE.base());
  }

  @AfterAll
  static void stop() {
    oracle.close();
  }

  private static JsonNode plan(NodeIndex source, int shards, Object documents) {
    Object request =
        Map.of(
            "index",
            source.name(),
            "target_shards",
            shards,
            "target_index",
            source.name() + "-new",
            "docs",
            documents);
    return oracle.http().post("/split-plan", request).ok();
  }

  private static void run(JsonNode steps) {
    assertThat(steps).isNotEmpty();
    for (JsonNode step : steps) {
      NODE.send(step.get("method").asString(), step.get("path").asString(), step.get("body")).ok();
    }
  }

  private static Map<String, Integer> byId(JsonNode rows, String column) {
    return rows.valueStream()
        .collect(Collectors.toMap(row -> row.get("id").asString(), row -> row.get(column).asInt()));
  }

  @TestFactory
  Stream<DynamicTest> randomPlansRunAsWritten() {
    return LongStream.range(SEED, SEED + Integer.getInteger("rounds", 14))
        .mapToObj(
            seed ->
                DynamicTest.dynamicTest(
                    "seed " + seed,
                    () -> randomPlan(new Random(new SplittableRandom(seed).nextLong()))));
  }

  private static void randomPlan(Random random) {
    int shards = 1 + random.nextInt(6);
    Map<String, Object> settings = new HashMap<>(Map.of("number_of_shards", shards));
    if (random.nextBoolean()) {
      settings.put("number_of_routing_shards", shards * (3 + random.nextInt(4)));
    }
    if (random.nextInt(3) == 0) {
      settings.put("routing_partition_size", 2);
    }
    if (random.nextInt(3) == 0 && LiveNode.isAtLeast(3, 6)) {
      settings.put("number_of_virtual_shards", shards * (1 + random.nextInt(6)));
    }
    try (NodeIndex source = NodeIndex.create(NODE, settings)) {
      List<Integer> valid =
          oracle
              .http()
              .get("/split-plan?index=" + source.name())
              .ok()
              .get("valid_targets")
              .valueStream()
              .map(JsonNode::asInt)
              .filter(count -> count <= 12)
              .toList();
      int target =
          random.nextInt(3) == 0 ? 1 + random.nextInt(9) : valid.get(random.nextInt(valid.size()));
      check(
          source,
          target,
          NodeIndex.documents(random, 80, settings.containsKey("routing_partition_size")));
    }
  }

  /** Runs the plan or, if the node too refuses it, the route that is offered instead. */
  private static JsonNode check(NodeIndex source, int shards, List<Map<String, String>> documents) {
    source.load(documents);
    Map<String, String> before = source.settings();
    NodeIndex target = source.named(source.name() + "-new");
    JsonNode plan = plan(source, shards, documents);
    JsonNode geometry;
    if (plan.get("valid").asBoolean()) {
      run(plan.get("steps"));
      assertThat(source.shards()).isEqualTo(byId(plan.get("docs"), "shard"));
      assertThat(target.shards()).isEqualTo(byId(plan.get("docs"), "target_shard"));
      geometry = plan.get("target_geometry");
    } else {
      requireRefusal(source, plan.get("operation").asString(), shards);
      if (plan.at("/alternatives/reindex_only").asBoolean()) {
        return plan;
      }
      run(plan.at("/alternatives/steps"));
      JsonNode routed = oracle.http().post("/route?index=" + target.name(), documents).ok();
      assertThat(target.shards()).isEqualTo(byId(routed.get("docs"), "shard"));
      geometry = plan.at("/alternatives/route/1");
    }
    assertThat(target.state().findValue("routing_num_shards"))
        .isEqualTo(geometry.get("number_of_routing_shards"));
    assertThat(target.settings())
        .containsEntry("index.number_of_shards", "" + shards)
        .containsEntry("index.number_of_replicas", before.get("index.number_of_replicas"));
    assertThat(source.settings()).isEqualTo(before);
    source.load(documents);
    target.load(documents);
    assertThat(NODE.get(target.path("/_count")).ok().get("count").asInt())
        .isEqualTo(documents.size());
    return plan;
  }

  private static void requireRefusal(NodeIndex source, String operation, int shards) {
    source.set(Map.of("index.blocks.write", true));
    Http.Reply reply =
        NODE.post(
            source.path("/_" + operation + source.path("-refused")),
            Map.of("settings", Map.of("index.number_of_shards", shards)));
    assertThat(reply.status()).as(reply.text()).isIn(400, 500);
    assertThat(reply.text()).containsPattern("multiple|factor|virtual shards|partition size");
    source.set(Collections.singletonMap("index.blocks.write", null));
  }

  @ParameterizedTest
  @CsvSource({"4, 1024, 3, 1", "4, 12, 6, 2", "2, 6, 3, 6"})
  void aRouteOfSeveralResizesRuns(int shards, int routingShards, int target, int between) {
    try (NodeIndex source =
        NodeIndex.create(
            NODE,
            Map.of(
                "number_of_shards",
                shards,
                "number_of_routing_shards",
                routingShards,
                "number_of_replicas",
                1))) {
      JsonNode plan = check(source, target, NodeIndex.documents(new Random(SEED), 80, false));
      assertThat(plan.at("/alternatives/route/0/target_shards").asInt()).isEqualTo(between);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aPartitionSizeAboveTheNewDefaultIsGivenRoom(int shards) {
    try (NodeIndex source =
        NodeIndex.create(
            NODE,
            Map.of(
                "number_of_shards",
                1,
                "number_of_routing_shards",
                4096,
                "routing_partition_size",
                1500))) {
      assertThat(
              check(source, shards, NodeIndex.documents(new Random(SEED), 80, true))
                  .get("valid")
                  .asBoolean())
          .isEqualTo(shards > 1);
    }
  }

  @ParameterizedTest
  @CsvSource({"2, read_only", "8, read_only_allow_delete", "4, metadata"})
  void theScriptSetsAsideAndRestoresWhatIsInTheWay(int shards, String lock) {
    Map<String, Object> settings =
        Map.of(
            "number_of_shards",
            4,
            "auto_expand_replicas",
            "0-2",
            "routing.allocation.total_shards_per_node",
            4,
            "routing.allocation.require._name",
            "*",
            "routing.allocation.exclude._name",
            "gone");
    try (NodeIndex source = NodeIndex.create(NODE, settings)) {
      source.load(NodeIndex.documents(new Random(SEED), 40, false));
      source.set(Map.of("index.blocks.write", true));
      Map<String, String> before = source.settings();
      source.set(Map.of("index.blocks." + lock, true));
      NodeIndex target = source.named(source.name() + "-it's-é$(x)");
      String script =
          oracle
              .http()
              .get(
                  "/split-plan?format=curl&index="
                      + source.name()
                      + "&target_shards="
                      + shards
                      + "&target_index="
                      + Http.encode(target.name()))
              .okText();
      Shell shell = Shell.run(script, NODE);
      JsonNode locked = source.state().findValue("blocks").path(lock);
      source.set(Collections.singletonMap("index.blocks." + lock, null));
      assertThat(shell.status()).as(shell.output()).isZero();
      assertThat(locked.asBoolean(false)).isTrue();
      assertThat(source.settings()).isEqualTo(before);
      assertThat(target.settings())
          .containsEntry("index.auto_expand_replicas", "0-2")
          .containsEntry("index.routing.allocation.exclude._name", "gone")
          .doesNotContainKeys(
              "index.routing.allocation.require._name",
              "index.routing.allocation.total_shards_per_node");
      target.load(List.of(Map.of("id", "new")));
      assertThat(target.shards()).hasSize(41);
    }
  }

  @Test
  void aPlanFromCountsAloneEndsGreenAndAClosedIndexHasNone() {
    try (NodeIndex source = NodeIndex.create(NODE, Map.of("number_of_shards", 1))) {
      run(
          Oracle.shared()
              .get(
                  "/split-plan?number_of_shards=1&target_shards=3&target_routing_shards=9&source_index="
                      + source.name())
              .ok()
              .get("steps"));
      NodeIndex target = source.named(source.name() + "-3");
      assertThat(target.state().findValue("routing_num_shards").asInt()).isEqualTo(9);
      NODE.get("/_cluster/health" + target.path("?wait_for_status=green&timeout=10s")).ok();

      NODE.post(source.path("/_close"), null).ok();
      assertThat(plan(source, 2, List.of()).get("reason").asString()).contains("closed");
      assertThat(NODE.post(source.path("/_clone" + source.path("-copy")), null).text())
          .contains("index_closed");
    }
  }
}
