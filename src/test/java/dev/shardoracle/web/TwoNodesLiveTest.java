package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.NodeIndex;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Shell;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What needs nodes of its own: shards that must move, and a node that dies. */
class TwoNodesLiveTest {
  @Test
  void aShrinkGathersItsShardsAndALostNodeFailsAnAudit() {
    String cluster = "cluster.name=" + LiveNode.freshName();
    try (LiveNode first =
            LiveNode.start(
                cluster,
                "node.name=first",
                "cluster.initial_cluster_manager_nodes=first",
                "discovery.seed_hosts=");
        LiveNode second =
            LiveNode.start(
                cluster,
                "node.name=second",
                "node.roles=data",
                "discovery.seed_hosts=127.0.0.1:" + first.transportPort());
        Oracle oracle = Oracle.start("--shard-oracle.cluster.url=" + first.http().base())) {
      first.http().get("/_cluster/health?wait_for_nodes=2&timeout=60s").ok();
      shrink(first.http(), oracle.http(), 0, "&node=second");
      NodeIndex spread = shrink(first.http(), oracle.http(), 1, "");
      spread.set(Map.of("index.number_of_replicas", 0));

      NodeIndex away =
          NodeIndex.create(
              first.http(),
              Map.of("number_of_shards", 2, "routing.allocation.require._name", "second"));
      auditWhileStopping(second, away, oracle.http());
      oracle.http().post("/verify/audit?index=" + away.name(), null).refused(502, "cluster_error");

      auditWhileStopping(
          first, NodeIndex.create(first.http(), Map.of("number_of_shards", 2)), oracle.http());
      oracle
          .http()
          .get("/verify?id=a&index=" + spread.name())
          .refused(502, "cluster_error", "refused");
      oracle
          .http()
          .get("/route?id=a&index=" + spread.name())
          .refused(502, "cluster_error", "refused");
      oracle.http().get("/split-plan?number_of_shards=4&target_shards=2").ok();
    }
  }

  /** Twelve shards, so that those which must move do so in several rounds. */
  private static NodeIndex shrink(Http node, Http oracle, int replicas, String options) {
    NodeIndex source =
        NodeIndex.create(
            node,
            Map.of("number_of_shards", replicas == 0 ? 12 : 6, "number_of_replicas", replicas));
    node.get("/_cluster/health?wait_for_status=green&timeout=60s").ok();
    assertThat(node.get("/_cat/shards" + source.path("?h=node")).okText())
        .contains("first", "second");
    List<Map<String, String>> documents = NodeIndex.documents(new Random(1), 200, false);
    source.load(documents);
    Map<String, String> before = source.settings();
    String plan = "/split-plan?target_shards=3&index=" + source.name() + options;
    Shell shell = Shell.run(oracle.get(plan + "&format=curl").okText(), node);
    assertThat(shell.status()).as(shell.output()).isZero();

    NodeIndex target = source.named(source.name() + "-3");
    JsonNode health =
        node.get("/_cluster/health" + target.path("?wait_for_status=green&timeout=60s")).ok();
    assertThat(health.get("active_shards").asInt()).isEqualTo(3 * (1 + replicas));
    Map<String, Integer> shards = target.shards();
    assertThat(oracle.post(plan, documents).ok().get("docs"))
        .hasSameSizeAs(documents)
        .allMatch(row -> row.get("target_shard").asInt() == shards.get(row.get("id").asString()));
    assertThat(source.settings()).isEqualTo(before);
    source.load(documents);
    target.load(documents);
    return target;
  }

  private static void auditWhileStopping(LiveNode node, NodeIndex index, Http oracle) {
    index.load(NodeIndex.documents(new Random(1), 5_000, false));
    CompletableFuture<Http.Reply> audit =
        CompletableFuture.supplyAsync(
            () -> oracle.post("/verify/audit?page_size=1&index=" + index.name(), null));
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(
            () ->
                !oracle
                    .get("/actuator/prometheus")
                    .okText()
                    .contains("shard_oracle_audit_progress 0.0\n"));
    node.close();
    audit.join().refused(502, "cluster_error");
  }
}
