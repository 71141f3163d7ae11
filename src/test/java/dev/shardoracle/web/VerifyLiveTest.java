package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.NodeIndex;
import dev.shardoracle.testing.Oracle;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class VerifyLiveTest {
  private static final long SEED = Long.getLong("seed", 4);
  private static final Http NODE = LiveNode.shared();
  private static Oracle service;
  private static Http oracle;

  @BeforeAll
  static void start() {
    service = Oracle.start("--shard-oracle.cluster.url=" + NODE.base());
    oracle = service.http();
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  static Stream<Map<String, Integer>> geometries() {
    Stream<Map<String, Integer>> everywhere =
        Stream.of(
            Map.of("number_of_shards", 5, "max_result_window", 10_000),
            Map.of(
                "number_of_shards", 6, "number_of_routing_shards", 6, "routing_partition_size", 4));
    return LiveNode.isAtLeast(3, 6)
        ? Stream.concat(
            everywhere, Stream.of(Map.of("number_of_shards", 4, "number_of_virtual_shards", 12)))
        : everywhere;
  }

  private static JsonNode audit(String query) {
    return oracle.post("/verify/audit?index=" + query, null).ok();
  }

  @ParameterizedTest
  @MethodSource("geometries")
  void theClustersShardIsWhereAWriteLandsAndTheAuditPasses(Map<String, Integer> settings) {
    try (NodeIndex index = NodeIndex.create(NODE, settings)) {
      List<Map<String, String>> documents =
          NodeIndex.documents(
              new Random(SEED), 1_200, settings.containsKey("routing_partition_size"));
      JsonNode verified = oracle.post("/verify?index=" + index.name(), documents).ok();
      assertThat(audit(index.name()).get("checked").asInt()).isZero();
      index.load(documents);
      Map<String, Integer> shards = index.shards();
      assertThat(verified.get("checked").asInt()).isEqualTo(documents.size());
      assertThat(verified.get("mismatches").asInt()).as("seed %d", SEED).isZero();
      assertThat(verified.get("docs"))
          .hasSameSizeAs(documents)
          .allMatch(
              row ->
                  row.get("match").asBoolean()
                      && row.get("cluster_shard").asInt() == shards.get(row.get("id").asString()));

      index.set(Map.of("index.max_result_window", 70));
      JsonNode audit = audit(index.name());
      assertThat(audit.get("checked").asInt()).isEqualTo(documents.size());
      assertThat(audit.get("misplaced")).isEmpty();
      assertThat(audit.get("duplicates")).isEmpty();
      assertThat(audit.at("/distribution/shards"))
          .hasSize(settings.get("number_of_shards"))
          .allMatch(
              row ->
                  row.get("docs").asInt()
                      == Collections.frequency(shards.values(), row.get("shard").asInt()));
      assertThat(
              NODE.get(index.path("/_stats/search"))
                  .ok()
                  .at("/_all/total/search/open_contexts")
                  .asInt())
          .isZero();
    }
  }

  @Test
  void aWrongPasteGetsADiagnosis() {
    try (NodeIndex index =
        NodeIndex.create(NODE, Map.of("number_of_shards", 8, "number_of_routing_shards", 24))) {
      String path = "/verify?index=" + index.name();
      JsonNode verified =
          oracle
              .post(
                  path + "&prefix=user-&to=100", Map.of("settings", Map.of("number_of_shards", 8)))
              .ok();
      assertThat(verified.get("mismatches").asInt()).isGreaterThan(50);
      assertThat(verified.at("/diagnosis/mistake").asString()).isEqualTo("other_routing_shards");
      assertThat(verified.at("/diagnosis/explanations/0/number_of_routing_shards"))
          .hasToString("[24]");
      // floorMod(-1591625367, 24) is 9, and three partitions make a shard.
      assertThat(oracle.get(path + "&id=user-42&format=text&v").okText())
          .matches("id +shard cluster_shard match\nuser-42 3 +3 +true\n");
      assertThat(oracle.get(path + "&routing=user-42").ok().at("/docs/0/cluster_shard").asInt())
          .isEqualTo(3);
      assertThat(
              oracle
                  .post(path, "[\"a\\ud800\", \"\\udc00b\", \"c\\ud801\"]")
                  .ok()
                  .get("mismatches")
                  .asInt())
          .isZero();
      String bulk = "{\"index\":{}}\n{}\n{\"delete\":{\"_id\":\"user-42\"}}\n";
      assertThat(
              oracle
                  .post(path + "&format=text&h=cluster_shard", "application/x-ndjson", bulk)
                  .okText())
          .isEqualTo("-\n3\n");

      NODE.post(index.path("/_close"), null).ok();
      oracle.get(path + "&id=a").refused(502, "cluster_error", "closed");
      oracle
          .post("/verify/audit?index=" + index.name(), null)
          .refused(502, "cluster_error", "closed");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 4_000})
  void theAuditFindsExactlyTheDocumentsThatAGetCannot(int count) {
    try (NodeIndex index =
        NodeIndex.create(
            NODE,
            Map.of(
                "number_of_shards",
                6,
                "number_of_routing_shards",
                6,
                "routing_partition_size",
                2))) {
      List<Map<String, String>> documents = NodeIndex.documents(new Random(SEED), count, true);
      index.load(documents);
      NODE.post(index.path("/_close"), null).ok();
      index.set(Map.of("index.routing_partition_size", 3));
      NODE.post(index.path("/_open?wait_for_active_shards=1"), null).ok();
      Object gets =
          documents.stream()
              .map(
                  document -> Map.of("_id", document.get("id"), "routing", document.get("routing")))
              .toList();
      Set<String> lost =
          NODE.post(index.path("/_mget"), Map.of("docs", gets))
              .ok()
              .get("docs")
              .valueStream()
              .filter(got -> !got.get("found").asBoolean())
              .map(got -> got.get("_id").asString())
              .collect(Collectors.toSet());
      assertThat(lost).isNotEmpty();

      JsonNode audit = audit(index.name());
      assertThat(audit.get("misplaced_total").asInt()).isEqualTo(lost.size());
      assertThat(audit.get("misplaced").findValuesAsString("id"))
          .doesNotHaveDuplicates()
          .hasSize(Math.min(1_000, lost.size()))
          .allMatch(lost::contains);

      // Writing a lost document again makes a second copy.
      index.load(documents);
      JsonNode again = audit(index.name());
      assertThat(again.get("duplicates_total").asInt()).isEqualTo(lost.size());
      assertThat(again.get("duplicates").findValuesAsString("id"))
          .hasSize(Math.min(1_000, lost.size()))
          .allMatch(lost::contains);
    }
  }

  @Test
  void aliasesStandForTheirWriteIndex() {
    try (NodeIndex old = NodeIndex.create(NODE, Map.of("number_of_shards", 2))) {
      NodeIndex index = old.named(old.name() + ".é+2");
      index.make(Map.of("number_of_shards", 8));
      index.load(List.of(Map.of("id", "user-42"), Map.of("id", "user-42", "routing", "abc")));
      String alias = old.name() + "-Alias";
      NODE.send("PUT", old.path("/_alias/" + alias), null).ok();
      NODE.send("PUT", index.path("/_alias/" + alias), null).ok();
      oracle.get("/route?id=a&index=" + alias).refused(400, "ambiguous_index", index.name());

      Object entry =
          Map.of(
              "is_write_index",
              true,
              "routing",
              "tenant-7",
              "filter",
              Map.of("match_none", Map.of()));
      NODE.send("PUT", index.path("/_alias/" + alias), entry).ok();
      assertThat(
              oracle
                  .get("/verify?id=user-42&format=text&h=shard,cluster_shard&index=" + alias)
                  .okText())
          .isEqualTo("5 5\n");
      assertThat(audit(alias).at("/duplicates/0/shards")).hasToString("[2,5]");
      assertThat(
              oracle
                  .get("/split-plan?target_shards=16&index=" + alias)
                  .ok()
                  .at("/steps/0/path")
                  .asString())
          .isEqualTo(index.path("/_settings"));
    }
  }

  @Test
  void aDataStreamStandsForItsWriteIndex() {
    String name = LiveNode.freshName();
    Function<Integer, Object> template =
        shards ->
            Map.of(
                "index_patterns",
                name,
                "data_stream",
                Map.of(),
                "template",
                Map.of("settings", Map.of("number_of_shards", shards, "number_of_replicas", 0)));
    NODE.send("PUT", "/_index_template/" + name, template.apply(2)).ok();
    try {
      NODE.send("PUT", "/_data_stream/" + name, null).ok();
      NODE.send("PUT", "/_index_template/" + name, template.apply(3)).ok();
      String writeIndex =
          NODE.post("/" + name + "/_rollover", null).ok().get("new_index").asString();
      JsonNode verified = oracle.get("/verify?prefix=a&to=20&index=" + name).ok();
      assertThat(verified.at("/geometry/index").asString()).isEqualTo(writeIndex);
      assertThat(verified.get("mismatches").asInt()).isZero();
      for (String paste : List.of("/" + name, "/_cluster/state/metadata")) {
        JsonNode pasted =
            Oracle.shared().post("/route?prefix=a&to=20&index=" + name, NODE.get(paste).ok()).ok();
        assertThat(pasted.get("docs").findValues("shard"))
            .hasSize(20)
            .isEqualTo(verified.get("docs").findValues("cluster_shard"));
      }
      assertThat(
              oracle.get("/split-plan?target_shards=6&index=" + name).ok().get("reason").asString())
          .contains("write index");
      NODE.send("PUT", "/" + writeIndex + "/_settings", Map.of("index.blocks.write", true)).ok();
      assertThat(NODE.post("/" + writeIndex + "/_clone/" + name + "-copy", null).text())
          .contains("cannot resize the write index");
    } finally {
      NODE.send("DELETE", "/_data_stream/" + name, null);
      NODE.send("DELETE", "/_index_template/" + name, null);
    }
  }

  @Test
  void anIndexMadeAgainIsRoutedByItsNewShards() throws InterruptedException {
    try (NodeIndex index = new NodeIndex(NODE, LiveNode.freshName())) {
      String route = "/route?id=user-42&format=text&h=shard&index=" + index.name();
      oracle.get(route).refused(404, "index_not_found", index.name());
      index.make(Map.of("number_of_shards", 2));
      assertThat(oracle.get(route).okText()).isEqualTo("0\n");
      index.close();
      index.make(Map.of("number_of_shards", 4));
      Thread.sleep(1_000);
      assertThat(oracle.get(route).okText()).isEqualTo("1\n");
    }
  }
}
