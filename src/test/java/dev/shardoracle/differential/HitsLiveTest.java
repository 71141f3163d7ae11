package dev.shardoracle.differential;

import dev.shardoracle.testing.LiveNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class HitsLiveTest {
  @Test
  void randomQueriesSortsAndPagesEqualTheNode() {
    boolean modern = LiveNode.isAtLeast(3, 0);
    new Differential(HitsLiveTest::compared)
        .run(
            480,
            RandomSearches::corpus,
            (dice, corpus) -> new RandomSearches(dice, corpus).search(modern));
  }

  static JsonNode compared(JsonNode answer) {
    ObjectNode hits = (ObjectNode) answer.get("hits").deepCopy();
    for (JsonNode each : hits.get("hits")) {
      ObjectNode hit = ((ObjectNode) each).remove(List.of("_index", "_shard"));
      // Documents put straight into shards have made-up ids and routing values on the node.
      if (!hit.get("_id").asString().matches("d\\d+")) {
        hit.remove(List.of("_id", "_routing"));
      }
    }
    // A filter that was rewritten gains an empty meta on the node.
    for (JsonNode each : answer.path("aggregations")) {
      if (each.path("meta").isEmpty()) {
        ((ObjectNode) each).remove("meta");
      }
    }
    return Differential.totals(answer).set("hits", hits);
  }
}
