package dev.shardoracle.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Form;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.NodeIndex;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Reduce;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Shards that fail or that search approximately, which random searches do not reach. */
class ShardFaultsLiveTest {
  private final Http node = LiveNode.shared();

  /** A weighted average fails the shard on which a document has two weights. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void aFailedShardTakesNoPlaceInABatch(int failing) {
    List<Double> values = List.of(1e16, 1.0, 1.0, 0.1, -1e16);
    ObjectNode search =
        (ObjectNode)
            Reduce.json(
                """
                {'size': 0, 'aggs': {'s': {'sum': {'field': 'v'}},
                 'a': {'weighted_avg': {'value': {'field': 'v'}, 'weight': {'field': 'w'}}}}}""");
    JsonNode mappings = Reduce.json("{'properties': {'v': {'type': 'double'}}}");
    List<String> keys =
        Oracle.shared().get("/route/keys?number_of_shards=5").ok().findValuesAsString("routing");
    List<Object> shards = new ArrayList<>();
    try (NodeIndex index = NodeIndex.create(node, Map.of("number_of_shards", 5))) {
      node.send("PUT", index.path("/_mapping"), mappings).ok();
      for (int shard = 0; shard < keys.size(); shard++) {
        Object source = Map.of("v", values.get(shard), "w", shard == failing ? List.of(1, 2) : 3);
        node.post(index.path("/_doc?refresh&routing=" + keys.get(shard)), source).ok();
        shards.add(shard == failing ? Map.of("failed", true) : List.of(source));
      }
      String options = "batched_reduce_size=2";
      JsonNode theirs =
          node.post(index.path("/_search?max_concurrent_shard_requests=1&" + options), search).ok();
      JsonNode ours =
          Oracle.shared()
              .post(
                  "/reduce?" + options,
                  search.setAll(Dice.object("mappings", mappings, "shards", shards)))
              .ok();

      assertThat(((ObjectNode) theirs.get("_shards")).remove("failures")).hasSize(1);
      assertThat(Differential.totals(ours)).isEqualTo(Differential.totals(theirs));
    }
  }

  /** All 2,000 tie, so which of them OpenSearch 3 reads depends on its tree. */
  @Test
  void hitsThatDependOnTheTreeAreWarnedOfAndTheAdviceMakesThemExact() {
    String bulk =
        IntStream.range(0, 2000)
            .mapToObj("{\"index\":{\"_id\":\"d%d\"}}\n{\"n\":7}\n"::formatted)
            .collect(Collectors.joining());
    String search =
        "{\"query\": {\"range\": {\"n\": {\"gte\": 1}}}, \"sort\": [{\"n\": \"desc\"}]}";
    String form = Form.of(Form.part("request", "json", search), Form.part("docs", "ndjson", bulk));
    String path = "/reduce?number_of_shards=1&track_total_hits=";

    JsonNode warned = Oracle.shared().post(path + 10, Form.TYPE, form).ok();
    JsonNode exact = Oracle.shared().post(path + true, Form.TYPE, form).ok();
    assertThat(warned.get("warnings").findValuesAsString("code")).contains("approximate_hits");
    assertThat(exact.has("warnings")).isFalse();
    try (NodeIndex index = NodeIndex.create(node, Map.of("number_of_shards", 1))) {
      node.post(index.path("/_bulk?refresh"), "application/x-ndjson", bulk).ok();
      JsonNode theirs = node.post(index.path("/_search?track_total_hits=true"), search).ok();
      assertThat(exact.findValues("_id")).hasSize(10).isEqualTo(theirs.findValues("_id"));
    }
  }
}
