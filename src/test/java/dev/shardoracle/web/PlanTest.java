package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Vectors;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class PlanTest {
  private static final Http ORACLE = Oracle.shared();

  private static Http.Reply ask(String query) {
    return ORACLE.get("/split-plan?" + query);
  }

  private static JsonNode plan(String query) {
    return ask(query).ok();
  }

  private static List<String> warnings(JsonNode answer) {
    return answer.path("warnings").findValuesAsString("code");
  }

  private static ArrayNode inputs(JsonNode documents) {
    ArrayNode inputs = (ArrayNode) documents.deepCopy();
    inputs.forEach(document -> ((ObjectNode) document).retain("id", "routing"));
    return inputs;
  }

  static List<JsonNode> resizes() {
    return Vectors.read("resize");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("resizes")
  void equalsRecordedResizes(JsonNode vector) {
    ObjectNode request = (ObjectNode) vector.get("geometry").deepCopy();
    request.set("target_shards", vector.get("target_shards"));
    if (vector.has("docs")) {
      request.set("docs", inputs(vector.get("docs")));
    }
    JsonNode plan = ORACLE.post("/split-plan", request).ok();
    assertThat(plan.get("valid")).isEqualTo(vector.get("valid"));
    assertThat(plan.get("operation")).isEqualTo(vector.get("operation"));
    assertThat(plan.get("valid_targets").values().contains(vector.get("target_shards")))
        .isEqualTo(vector.get("valid").asBoolean());
    assertThat(plan.at("/target_geometry/number_of_routing_shards"))
        .isEqualTo(vector.path("target_routing_num_shards"));
    for (String name : List.of("shard", "target_shard")) {
      assertThat(plan.path("docs").findValues(name))
          .isEqualTo(vector.path("docs").findValues(name));
    }
  }

  static List<JsonNode> histories() {
    return Vectors.read("in-place-split");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("histories")
  void equalsRecordedInPlaceSplits(JsonNode vector) {
    JsonNode index = vector.at("/metadata/indices/i");
    ArrayNode earlier = (ArrayNode) vector.get("splits").deepCopy();
    ObjectNode request = (ObjectNode) earlier.remove(earlier.size() - 1);
    request
        .set("number_of_shards", index.at("/settings/index/number_of_shards"))
        .set("splits", earlier)
        .set("docs", inputs(vector.get("docs")));
    JsonNode plan = ORACLE.post("/split-plan", request).ok();
    JsonNode recorded = index.get("split_shards_metadata");
    assertThat(plan.get("children"))
        .isEqualTo(recorded.get("parent_to_child_shards").get(request.get("shard").asString()));
    assertThat(plan.at("/target_geometry/in_place_splits"))
        .isEqualTo(recorded.get("root_shards_to_all_children"));
    assertThat(plan.get("docs").findValues("target_shard"))
        .isEqualTo(vector.get("docs").findValues("shard"));

    Map<String, JsonNode> paste = Map.of("metadata", vector.get("metadata"));
    int highest = recorded.get("max_shard_id").asInt();
    JsonNode next = ORACLE.post("/split-plan?children=2&shard=" + highest, paste).ok();
    assertThat(next.get("children").findValues("shard_id"))
        .map(JsonNode::asInt)
        .containsExactly(highest + 1, highest + 2);
    assertThat(
            ORACLE
                .post("/split-plan?children=2&shard=" + request.get("shard"), paste)
                .ok()
                .get("reason")
                .asString())
        .contains("already been split");
    ORACLE
        .post("/split-plan?target_shards=1", paste)
        .refused(400, "unsupported", "split_shards_metadata");
  }

  @ParameterizedTest
  @CsvSource({
    "shard=4&children=2, no shard 4",
    "shard=0&children=4290677, too many",
    "shard=0&children=2&number_of_virtual_shards=8, virtual",
    "shard=0&children=2&created_by=elasticsearch-8.0, Elasticsearch",
    "target_shards=8&target_routing_shards=16, from one shard",
    "target_shards=2048&number_of_routing_shards=4096, max_number_of_shards"
  })
  void givesTheCauseOfARefusal(String query, String cause) {
    JsonNode plan = plan("number_of_shards=4&" + query);
    assertThat(plan.get("valid").asBoolean()).isFalse();
    assertThat(plan.get("reason").asString()).contains(cause);
    assertThat(plan.has("steps")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "number_of_shards=8&target_shards=12, '[8,16]', '[1, 12]'",
    "number_of_shards=4&number_of_routing_shards=24&target_shards=6, '[4,8]', '[2, 6]'",
    "number_of_shards=2&number_of_routing_shards=6&target_shards=3, '[2,6]', '[6, 3]'",
    "number_of_shards=2&number_of_virtual_shards=12&target_shards=8, '[4]', '[]'",
    "number_of_shards=5&created_by=elasticsearch-6.8&target_shards=10, '[5]', '[]'"
  })
  void offersAlternatives(String query, String nearest, String route) {
    JsonNode alternatives = plan(query).get("alternatives");
    assertThat(alternatives.get("nearest")).hasToString(nearest);
    assertThat(alternatives.path("route").findValues("target_shards")).hasToString(route);
    assertThat(alternatives.get("reindex_only").asBoolean()).isEqualTo(route.equals("[]"));
  }

  /** Shard 0 is being split into 4 and 5, and a cancelled split has left 2 and 3 free. */
  @Test
  void anInPlaceSplitMindsOneInProgress() {
    String paste =
        """
        {"metadata": {"indices": {"i": {"routing_num_shards": 1024, "settings": {"index": {"number_of_shards": "2"}},
          "split_shards_metadata": {"max_shard_id": 1, "parent_to_child_shards": {"0": [
            {"shard_id": 4, "start": -2147483648, "end": -1}, {"shard_id": 5, "start": 0, "end": 2147483647}]}}}}}}""";
    assertThat(ORACLE.post("/split-plan?shard=0&children=2", paste).ok().get("reason").asString())
        .contains("in progress");
    assertThat(
            ORACLE
                .post("/split-plan?shard=1&children=3", paste)
                .ok()
                .get("children")
                .findValues("shard_id"))
        .hasToString("[2, 3, 6]");
  }

  @Test
  void listsOptionsAndAdvisesANewIndex() {
    assertThat(
            ask("number_of_shards=6&number_of_routing_shards=12&format=text&h=target_shards,operation")
                .okText())
        .isEqualTo("1  shrink\n2  shrink\n3  shrink\n6  clone\n12 split\n");
    JsonNode advice = plan("number_of_shards=3&future_shards=6,9,12");
    assertThat(advice.get("number_of_routing_shards").asInt()).isEqualTo(36);
    assertThat(advice.get("geometry_suffices").asBoolean()).isFalse();
    assertThat(plan("number_of_shards=3&future_shards=6,48").get("geometry_suffices").asBoolean())
        .isTrue();
  }

  @Test
  void elasticsearchNineFourDealsShardsByModulo() {
    String nine = "created_by=elasticsearch-9.4&format=text&h=target_shards&number_of_shards=";
    assertThat(ask(nine + "2&target_shards=4").okText()).isEqualTo("0,2\n1,3\n");
    assertThat(ask(nine + "4&target_shards=2").okText()).isEqualTo("0\n1\n0\n1\n");
  }

  @Test
  void refusesOnlyWhatDependsOnAnUnknownRoutingShardCount() {
    String paste =
        "{\"a\": {\"settings\": {\"index\": {\"number_of_shards\": \"4\", \"version\": {\"created\": \"9064000\"}}}}}";
    ORACLE
        .post("/split-plan?target_shards=8", paste)
        .refused(400, "routing_shards_unknown", "_cluster/state/metadata/a");
    ORACLE.post("/split-plan", paste).refused(400, "routing_shards_unknown");
    JsonNode shrink = ORACLE.post("/split-plan?target_shards=2", paste).ok();
    assertThat(shrink.get("valid_targets")).hasToString("[1,2,4]");
    assertThat(shrink.get("target_geometry").has("number_of_routing_shards")).isFalse();
  }

  @Test
  void countsDocumentsOnBothSides() {
    JsonNode plan = plan("number_of_shards=8&target_shards=4&prefix=user-&from=1&to=10000&summary");
    assertThat(plan.at("/before/shards").findValues("docs"))
        .hasToString("[1269, 1217, 1274, 1288, 1228, 1218, 1272, 1234]");
    assertThat(plan.at("/after/shards").findValues("docs")).hasToString("[2486, 2562, 2446, 2506]");
    assertThat(plan.has("docs")).isFalse();
    assertThat(
            ask("number_of_shards=8&target_shards=32&id=user-42&id=abc&format=text&h=shard,target_shard")
                .okText())
        .isEqualTo("2 11\n5 22\n");
  }

  @Test
  void keepsTheRowsOfABulkBody() {
    String bulk =
        "{\"index\":{\"_index\":\"a\",\"_id\":\"user-42\"}}\n{}\n{\"index\":{\"_index\":\"a\"}}\n{}\n";
    String path = "/split-plan?number_of_shards=8&target_shards=16&format=text&h=line,target_shard";
    assertThat(ORACLE.post(path, "application/x-ndjson", bulk).okText()).isEqualTo("1 5\n3 -\n");
  }

  @Test
  void warnsOfAHotValueAndOfTheDocumentLimit() {
    Function<String, List<String>> warned =
        weight -> {
          String others =
              IntStream.range(0, 400)
                  .mapToObj(number -> "t" + number + ",1\n")
                  .collect(Collectors.joining());
          return warnings(
              ORACLE
                  .post(
                      "/split-plan?number_of_shards=2&target_shards=8",
                      "text/csv",
                      "routing,weight\nacme," + weight + "\n" + others)
                  .ok());
        };
    assertThat(warned.apply("2")).doesNotContain("hot_routing_value", "document_limit");
    assertThat(warned.apply("400")).contains("hot_routing_value").doesNotContain("document_limit");
    assertThat(warned.apply("2147483520")).contains("document_limit");
  }

  @ParameterizedTest
  @CsvSource({
    "target_shards=0, invalid_value, target_shards",
    "target_shards=2&target_index=Logs, invalid_value, lower case",
    "target_shards=2&target_index=a/b, invalid_value, target_index",
    "target_shards=2&source_index=_all, invalid_value, source_index",
    "target_shards=2&source_index=a&target_index=a, conflicting_input, both",
    "target_shards=2&node=data-*, invalid_value, node",
    "target_shards=2&timeout=1h%26a, invalid_value, timeout",
    "target_shards=2&shard=1, conflicting_input, shard",
    "shard=1, missing_value, children",
    "format=curl, missing_value, target_shards",
    "'future_shards=1009,1013,1019,1021', invalid_value, future_shards"
  })
  void refusesBadInput(String query, String code, String word) {
    ask("number_of_shards=4&" + query).refused(400, code, word);
  }

  @Test
  void drawsARibbonForEachPairOfShards() throws Exception {
    Http.Reply svg = ask("number_of_shards=3&target_shards=12&prefix=a&to=100&format=svg");

    assertThat(svg.picture().getElementsByTagName("path").getLength()).isEqualTo(12);
    assertThat(svg.text()).contains("shard 2 feeds shard 11").doesNotContain("NaN");
  }
}
