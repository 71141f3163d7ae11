package dev.shardoracle.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import tools.jackson.databind.JsonNode;

/** A {@code _bulk} file of random orders, and what a node makes of it. */
final class Orders {
  /** Prices are whole, so that sums do not depend on how the node happens to cut its segments. */
  static final String MAPPINGS =
      """
      {"properties": {"shop": {"type": "keyword"}, "region": {"type": "keyword"}, "price": {"type": "double"},
       "serial": {"type": "long"}, "placed": {"type": "date"}}}""";

  /** The node's times, and its answer to each search. */
  record OnNode(double loadSeconds, double totalSeconds, List<JsonNode> answers) {}

  private final Bench bench;
  private final Path bulk;
  private final int count;
  private final int shops;
  private final int extraFields;
  private final long seed;

  Orders(Bench bench, int count, int shops, int extraFields) throws IOException {
    this.bench = bench;
    this.count = count;
    this.shops = shops;
    this.extraFields = extraFields;
    seed = bench.random().nextLong();
    bulk =
        bench.file(
            "orders-" + seed + ".ndjson",
            "",
            count,
            number -> "{\"index\":{\"_id\":\"" + id(number) + "\"}}\n" + source(number) + "\n",
            "");
  }

  static String id(int number) {
    return "order-" + number;
  }

  Path bulk() {
    return bulk;
  }

  /** One JSON body: the given members, then the documents. */
  Path json(String members) throws IOException {
    return bench.file(
        "orders.json",
        "{" + members + ",\"docs\":[",
        count,
        number ->
            (number == 0 ? "" : ",")
                + "{\"id\":\""
                + id(number)
                + "\",\"source\":"
                + source(number)
                + "}",
        "]}");
  }

  private String source(int number) {
    SplittableRandom random = new SplittableRandom(seed + number);
    StringBuilder source = new StringBuilder("{\"shop\":\"shop-").append(random.nextInt(shops));
    source
        .append("\",\"region\":\"r")
        .append(random.nextInt(6))
        .append("\",\"price\":")
        .append(random.nextInt(10_000))
        .append(".0");
    source
        .append(",\"serial\":")
        .append(number)
        .append(",\"placed\":\"")
        .append(Instant.ofEpochSecond(1_767_225_600L + random.nextInt(31_000_000)))
        .append('"');
    for (int field = 0; field < extraFields; field++) {
      source.append(",\"extra").append(field).append("\":").append(random.nextInt(1000));
    }
    return source.append('}').toString();
  }

  /** Creates, loads and searches an index that is set up to load fast. */
  OnNode onNode(List<String> searches) throws Exception {
    Http node = bench.node();
    String index = "/" + LiveNode.freshName();
    long began = System.nanoTime();
    node.send(
            "PUT",
            index + "?wait_for_active_shards=all",
            "{\"mappings\": "
                + MAPPINGS
                + ", \"settings\": {\"number_of_shards\": 8, \"number_of_replicas\": 0, \"refresh_interval\": -1, \"translog.durability\": \"async\"}}")
        .ok();
    try {
      double create = (System.nanoTime() - began) / 1e9;
      double load =
          bench.curl(
              node.base() + index + "/_bulk?filter_path=errors",
              Bench.upload(bulk, "application/x-ndjson"));
      assertThat(bench.answerJson().get("errors").asBoolean()).isFalse();
      began = System.nanoTime();
      List<JsonNode> answers = new ArrayList<>();
      for (String search : searches) {
        node.post(index + "/_refresh", null).ok();
        answers.add(node.post(index + "/_search", "{" + search + "}").ok());
      }
      return new OnNode(load, create + load + (System.nanoTime() - began) / 1e9, answers);
    } finally {
      node.send("DELETE", index, null).ok();
    }
  }
}
