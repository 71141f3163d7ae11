package dev.shardoracle.routing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.input.Fields;
import dev.shardoracle.input.metadata.NamedGeometry;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.NodeIndex;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.RandomRouting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.opensearch.Version;
import org.opensearch.cluster.metadata.IndexMetadata;
import org.opensearch.cluster.routing.Murmur3HashFunction;
import org.opensearch.cluster.routing.OperationRouting;
import org.opensearch.common.settings.Settings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Our service, OpenSearch's own classes and a live node place random documents alike. */
class ThreeWayLiveTest {
  private final Http oracle = Oracle.shared();
  private final Http node = LiveNode.shared();

  static IntStream seeds() {
    return IntStream.range(0, 14);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void documentsAndSearchesGoWherePredicted(int seed) {
    RandomRouting random = new RandomRouting(new Random(seed * 7919L));
    boolean virtual = seed % 2 == 1 && LiveNode.isAtLeast(3, 6);
    Map<String, Object> counts = random.geometry(12, virtual);
    List<Map<String, String>> documents = new ArrayList<>();
    StringBuilder bulk = new StringBuilder();
    for (int number = 0; number < 300; number++) {
      String id = random.id() + number;
      boolean routed = counts.containsKey("routing_partition_size") || number % 3 == 0;
      String routing = routed ? random.id() : "";
      documents.add(Map.of("id", id, "routing", routing));
      bulk.append(
              Http.JSON.writeValueAsString(Map.of("index", Map.of("_id", id, "routing", routing))))
          .append("\n{}\n");
    }
    try (NodeIndex index = NodeIndex.create(LiveNode.shared(), counts)) {
      assertThat(
              node.post("/" + index.name() + "/_bulk", "application/x-ndjson", bulk.toString())
                  .ok()
                  .get("errors")
                  .asBoolean())
          .isFalse();
      Map<String, Integer> stored = index.shards();
      JsonNode answer = oracle.post("/route", with(counts, "docs", documents)).ok();
      JsonNode state = node.get("/_cluster/state/metadata/" + index.name()).ok();
      int routingShards =
          state.at("/metadata/indices/" + index.name() + "/routing_num_shards").asInt();
      assertThat(answer.at("/geometry/number_of_routing_shards").asInt()).isEqualTo(routingShards);
      assertThat(answer.get("docs")).hasSize(300);
      for (JsonNode row : answer.get("docs")) {
        String id = row.get("id").asString();
        assertThat(row.get("shard").asInt()).as("%s in %s", row, counts).isEqualTo(stored.get(id));
        if (!virtual) { // The classes on this classpath predate virtual shards.
          assertThat(row.get("shard").asInt())
              .isEqualTo(
                  OperationRouting.generateShardId(
                      metadata(counts, routingShards), id, row.path("routing").asString(null)));
        }
      }
      for (JsonNode paste :
          List.of(
              state,
              node.get("/" + index.name()).ok(),
              node.get("/" + index.name() + "/_settings?flat_settings=true").ok())) {
        ObjectNode body = ((ObjectNode) paste).set("docs", Http.JSON.valueToTree(documents));
        assertThat(oracle.post("/route", body).ok().get("docs")).isEqualTo(answer.get("docs"));
      }
      for (String routing :
          List.of(random.id(), random.id() + "," + random.id(), "a,,b", ",a,", ",", "")) {
        assertThat(
                oracle
                    .post("/route/search-shards", with(counts, "routing", routing))
                    .ok()
                    .get("shards"))
            .as("routing [%s] in %s", routing, counts)
            .isEqualTo(searchShards(index.name(), "?routing=" + Http.encode(routing)));
      }
    }
  }

  @Test
  void aliasRoutingFollowsTheNode() {
    try (NodeIndex index = NodeIndex.create(LiveNode.shared(), Map.of("number_of_shards", 7))) {
      String alias = index.name() + "-alias";
      node.send(
              "PUT",
              "/" + index.name() + "/_alias/" + alias,
              Map.of("index_routing", "a", "search_routing", "b,c"))
          .ok();
      JsonNode paste = node.get("/" + index.name()).ok();
      node.send("PUT", "/" + alias + "/_doc/1", Map.of()).ok();
      assertThat(oracle.post("/route?id=1&index=" + alias, paste).ok().at("/docs/0/shard").asInt())
          .isEqualTo(index.shards().get("1"));
      assertThat(node.send("PUT", "/" + alias + "/_doc/1?routing=z", Map.of()).status())
          .isEqualTo(400);
      oracle
          .post("/route?id=1&routing=z&index=" + alias, paste)
          .refused(400, "routing_conflict", "[z]", "[a]");
      for (String query : List.of("?", "?routing=b", "?routing=b,z", "?routing=z", "?routing=")) {
        assertThat(
                oracle
                    .post("/route/search-shards" + query + "&index=" + alias, paste)
                    .ok()
                    .get("shards"))
            .as(query)
            .isEqualTo(searchShards(alias, query));
      }
    }
  }

  /** Far more geometries than a node could hold, and ids with lone surrogates. */
  @Test
  void coreEqualsTheClasses() {
    Random random = new Random(42);
    for (int round = 0; round < 300; round++) {
      Map<String, Object> counts = new RandomRouting(random).geometry(1024, false);
      Geometry geometry =
          NamedGeometry.read(Fields.of(Http.JSON.valueToTree(counts), "")).geometry();
      IndexMetadata metadata = metadata(counts, geometry.routingShards());
      for (int number = 0; number < 200; number++) {
        String id =
            new String(random.ints(1 + random.nextInt(20), 1, 0x10000).toArray(), 0, 1)
                + new RandomRouting(random).id();
        String routing =
            geometry.partitioned() || random.nextBoolean() ? new RandomRouting(random).id() : null;
        assertThat(RoutingHash.of(id)).isEqualTo(Murmur3HashFunction.hash(id));
        assertThat(Target.of(geometry, null).place(Document.of(id, routing)).shard())
            .as("%s, %s in %s", id, routing, counts)
            .isEqualTo(OperationRouting.generateShardId(metadata, id, routing));
      }
    }
  }

  private JsonNode searchShards(String name, String query) {
    JsonNode groups = node.get("/" + name + "/_search_shards" + query).ok().get("shards");
    return Http.JSON.valueToTree(
        groups.valueStream().map(group -> group.at("/0/shard").asInt()).sorted().toList());
  }

  private static IndexMetadata metadata(Map<String, Object> counts, int routingShards) {
    Settings settings =
        Settings.builder()
            .put("index.version.created", Version.CURRENT)
            .put("index.number_of_replicas", 0)
            .put("index.number_of_shards", (int) counts.get("number_of_shards"))
            .put(
                "index.routing_partition_size",
                (int) counts.getOrDefault("routing_partition_size", 1))
            .build();
    return IndexMetadata.builder("i").settings(settings).setRoutingNumShards(routingShards).build();
  }

  private static Map<String, Object> with(Map<String, Object> counts, String name, Object value) {
    Map<String, Object> body = new HashMap<>(counts);
    body.put(name, value);
    return body;
  }
}
