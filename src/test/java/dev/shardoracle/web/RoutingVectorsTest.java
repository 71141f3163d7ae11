package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Vectors;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Placements recorded from real nodes and classes, asked for through HTTP. */
class RoutingVectorsTest {
  private final Http oracle = Oracle.shared();

  static Stream<JsonNode> placements() {
    return Stream.of("routing", "routing-elasticsearch", "in-place-split")
        .map(Vectors::read)
        .flatMap(List::stream);
  }

  static List<JsonNode> pastes() {
    return Vectors.read("metadata");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("placements")
  void placesAsRecorded(JsonNode vector) {
    ObjectNode index =
        vector.has("geometry")
            ? (ObjectNode) vector.get("geometry")
            : Http.JSON.createObjectNode().set("metadata", vector.get("metadata"));
    ObjectNode request = index.deepCopy();
    ArrayNode documents = request.putArray("docs");
    vector
        .get("docs")
        .forEach(document -> documents.add(((ObjectNode) document).deepCopy().without("shard")));
    JsonNode answer = oracle.post("/route", request).ok();
    assertThat(answer.get("docs").findValues("shard"))
        .isNotEmpty()
        .isEqualTo(vector.get("docs").findValues("shard"));
    if (vector.has("routing_num_shards")) {
      assertThat(answer.at("/geometry/number_of_routing_shards"))
          .isEqualTo(vector.get("routing_num_shards"));
    }
    for (JsonNode search : vector.path("searches")) {
      assertThat(
              oracle
                  .post(
                      "/route/search-shards",
                      index.deepCopy().set("routing", search.get("routing")))
                  .ok()
                  .get("shards"))
          .isEqualTo(search.get("shards"));
    }
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("pastes")
  void readsOrRefusesWhatUsersPaste(JsonNode vector) {
    Http.Reply reply = oracle.post("/route?id=a", vector.get("body"));
    if (vector.get("determines_routing").asBoolean()) {
      assertThat(reply.ok().at("/geometry/number_of_routing_shards"))
          .isEqualTo(vector.get("routing_num_shards"));
      assertThat(reply.ok().at("/geometry/uuid").asString()).hasSize(22);
    } else {
      reply.refused(400, "routing_shards_unknown", "GET /_cluster/state/metadata/orders-small");
    }
  }
}
