package dev.shardoracle.routing;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random {@code _bulk} bodies land where the dry run said, or are refused by both. */
class BulkDryRunLiveTest {
  /** Action keys and whole rows that the cluster takes, fails alone, or refuses the body for. */
  private static final List<String> ODD_KEYS =
      List.of(
          "\"_routing\":\"a\"",
          "\"_type\":\"_doc\"",
          "\"parent\":\"p\"",
          "\"_type\":null",
          "\"_id\":\"twice\"",
          "\"version\":3",
          "\"version\":3,\"version_type\":\"external\"",
          "\"version_type\":\"external\"",
          "\"version_type\":\"force\"",
          "\"if_seq_no\":1",
          "\"op_type\":\"create\"",
          "\"retry_on_conflict\":2",
          "\"retry_on_conflict\":\"x\"",
          "\"_source\":true",
          "\"pipeline\":\"_none\"",
          "\"require_alias\":false",
          "\"version\":[1]");

  private static final List<String> ODD_ROWS =
      List.of(
          "\n",
          "\r\n",
          "  \n",
          "{\"upsert\":{}}\n{}\n",
          "{\"delete\":{}}\n",
          "{\"update\":{}}\n{\"doc\":{}}\n",
          "{\"index\":{\"_id\":\"\"}}\n{}\n",
          "{\"delete\":{\"_id\":\"\"}}\n",
          "{\"index\":{\"_id\":\"gap\"}}\n\n{\"a\":1}\n",
          "{\"index\":{\"_id\":\"blank\"}}\n\n",
          "{\"index\":{\"_id\":\"bad\"}}\n{\"a\":\n",
          "{\"index\":{\"_id\":\"list\"}}\n[1]\n",
          "{\"index\":{\"_id\":\"meta\"}}\n{\"_id\":\"x\"}\n",
          "{\"index\":{\"_id\":\"pair\"}}\n{\"a\":1,\"a\":2}\n",
          "{\"index\":{\"_id\":\"more\"}}\n{\"a\":1} {}\n",
          "{\"index\":{\"_id\":\"named\"}}\n{\"a\":1,\" \":2}\n",
          "{\"index\":{\"_id\":\"named\"}}\n{\"a\":1,\"\":2}\n",
          "{\"index\":{\"_id\":\"named\"}}\n{\"a\":1,\"b..c\":2}\n",
          "{\"index\":{\"_id\":\"named\"}}\n{\"a\":1,\"b.c.\":2}\n",
          "{\"update\":{\"_id\":\"u\"}}\n{}\n",
          "{\"update\":{\"_id\":\"u\"}}\n{\"dock\":{}}\n",
          "{\"update\":{\"_id\":\"u\"}}\n{\"doc\":\n",
          "{\"index\":{}}\n{}\n",
          "{\"create\":{\"routing\":\"r\"}}\n{}\n",
          "{\"index\":{\"_id\":\"" + "é".repeat(257) + "\"}}\n{}\n",
          "{\"create\":{\"_id\":\"" + "x".repeat(513) + "\"}}\n{}\n",
          "{\"delete\":{\"_id\":\"" + "x".repeat(513) + "\"}}\n",
          "{\"index\":[]}\n{}\n",
          "{}\n",
          "[]\n",
          "{\"index\":{\"_id\":\"tail\"}} x\n{}\n");

  private final Http node = LiveNode.shared();

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(ints = {1, 2, 3})
  void dryRunEqualsTheNode(int seed) {
    Random random = new Random(seed);
    Map<String, Object> counts =
        seed == 3
            ? Map.of(
                "number_of_shards", 5, "number_of_routing_shards", 5, "routing_partition_size", 3)
            : Map.of("number_of_shards", 3 * seed);
    Map<String, Integer> predicted = new HashMap<>();
    int refused = 0;
    try (NodeIndex index = NodeIndex.create(LiveNode.shared(), counts)) {
      String geometry =
          counts.entrySet().stream().map(Object::toString).collect(Collectors.joining("&"));
      for (int round = 0; round < 150; round++) {
        String body = body(random, round, index.name());
        String routing = random.nextInt(3) == 0 ? "routing=fallback" : "";
        Http.Reply real =
            node.post("/" + index.name() + "/_bulk?" + routing, "application/x-ndjson", body);
        Http.Reply ours =
            Oracle.shared()
                .post("/route?" + geometry + "&" + routing, "application/x-ndjson", body);
        assertThat(ours.status())
            .as("%s%nnode: %s%nours: %s", body, real.text(), ours.text())
            .isEqualTo(real.status() == 200 ? 200 : 400);
        if (real.status() == 200) {
          compareRows(body, real.json().get("items"), ours.json().get("docs"), predicted);
        } else {
          refused++;
        }
      }
      Map<String, Integer> stored = index.shards();
      assertThat(predicted).hasSizeGreaterThan(100);
      assertThat(stored).containsAllEntriesOf(predicted);
    }
    assertThat(refused).isBetween(15, 120);
  }

  private static void compareRows(
      String body, JsonNode items, JsonNode rows, Map<String, Integer> predicted) {
    assertThat(rows.size()).as(body).isEqualTo(items.size());
    for (int position = 0; position < items.size(); position++) {
      JsonNode row = rows.get(position);
      JsonNode item = items.get(position).path(row.get("action").asString());
      boolean failed = item.has("error") && item.get("status").asInt() != 409;
      boolean unknown = row.path("code").asString("").equals("generated_id");
      assertThat(item.isObject()).as("%s against %s", row, items.get(position)).isTrue();
      assertThat(row.get("shard").isNull() && !unknown)
          .as("%s against %s in%n%s", row, item, body)
          .isEqualTo(failed);
      // Odd rows reuse their ids, so a later one may replace them.
      if (!unknown
          && item.get("status").asInt() == 201
          && (!row.has("id") || row.get("id").asString().matches("(?s).*\\d"))) {
        predicted.put(item.get("_id").asString(), row.get("shard").asInt());
      }
    }
  }

  private static String body(Random random, int round, String index) {
    RandomRouting values = new RandomRouting(random);
    StringBuilder body = new StringBuilder(random.nextInt(10) == 0 ? "\ufeff" : "");
    String newline = random.nextInt(4) == 0 ? "\r\n" : "\n";
    for (int row = 0; row < 6; row++) {
      String action =
          List.of("index", "index", "create", "update", "delete").get(random.nextInt(5));
      List<String> keys = new ArrayList<>();
      keys.add(
          "\"_id\":"
              + (random.nextInt(5) == 0
                  ? (round + 1) + "" + row + List.of(".10", "e3", "").get(random.nextInt(3))
                  : Http.JSON.writeValueAsString(values.id() + round + "." + row)));
      if (random.nextInt(4) > 0) {
        keys.add(
            "\"routing\":"
                + List.of("null", "\"\"", "true", "4.0", Http.JSON.writeValueAsString(values.id()))
                    .get(Math.min(4, random.nextInt(9))));
      }
      if (random.nextBoolean()) {
        keys.add("\"_index\":\"" + index + "\"");
      }
      if (random.nextInt(12) == 0) {
        keys.add(ODD_KEYS.get(random.nextInt(ODD_KEYS.size())));
      }
      body.append("{\"")
          .append(action)
          .append("\":{")
          .append(String.join(",", keys))
          .append("}}")
          .append(newline);
      if (!action.equals("delete")) {
        body.append(
                action.equals("update")
                    ? "{\"doc\":{\"a\":1},\"doc_as_upsert\":true}"
                    : "{\"a\":1}")
            .append(newline);
      }
      if (random.nextInt(10) == 0) {
        body.append(ODD_ROWS.get(random.nextInt(ODD_ROWS.size())));
      }
    }
    return switch (random.nextInt(25)) {
      case 2 -> random.nextBoolean() ? "\n" : "{\"index\":{}}\n";
      case 0 -> body.substring(0, body.length() - 1);
      case 1 -> body + "{\"index\":{\"_id\":\"dropped\"}}\n";
      default -> body.toString();
    };
  }
}
