package dev.shardoracle.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** An index on a real node, for one test. Closing it deletes every index that its name begins. */
public record NodeIndex(Http node, String name) implements AutoCloseable {
  /** A partitioned index gets the mapping that it needs. */
  public static NodeIndex create(Http node, Map<String, ?> settings) {
    NodeIndex index = new NodeIndex(node, LiveNode.freshName());
    index.make(settings);
    return index;
  }

  public void make(Map<String, ?> settings) {
    Map<String, Object> all = new HashMap<>(settings);
    all.putIfAbsent("number_of_replicas", 0);
    Object mappings =
        Map.of("_routing", Map.of("required", all.containsKey("routing_partition_size")));
    node.send("PUT", path(""), Map.of("settings", all, "mappings", mappings)).ok();
  }

  /** Documents as the service takes them, with ids and routing values that are hard to handle. */
  public static List<Map<String, String>> documents(Random random, int count, boolean allRouted) {
    List<String> stems = List.of("user-", "日本", "a,b ", "😀", "é/%+\"");
    List<Map<String, String>> documents = new ArrayList<>();
    for (int number = 0; number < count; number++) {
      String id = stems.get(random.nextInt(stems.size())) + number;
      String routing = stems.get(random.nextInt(stems.size())) + random.nextInt(20);
      documents.add(
          allRouted || random.nextBoolean()
              ? Map.of("id", id, "routing", routing)
              : Map.of("id", id));
    }
    return documents;
  }

  public NodeIndex named(String other) {
    return new NodeIndex(node, other);
  }

  public String path(String rest) {
    return "/" + Http.encode(name) + rest;
  }

  public void load(List<Map<String, String>> documents) {
    StringBuilder bulk = new StringBuilder();
    for (Map<String, String> document : documents) {
      Map<String, String> action = new HashMap<>(document);
      action.put("_id", action.remove("id"));
      bulk.append(Http.JSON.writeValueAsString(Map.of("index", action))).append("\n{}\n");
    }
    JsonNode answer =
        node.post(path("/_bulk?refresh"), "application/x-ndjson", bulk.toString()).ok();
    assertThat(answer.path("errors").asBoolean()).as("%s", answer.at("/items/0")).isFalse();
  }

  /** The shard that each id really lies on. */
  public Map<String, Integer> shards() {
    node.post(path("/_refresh"), null).ok();
    Map<String, Integer> shards = new HashMap<>();
    for (JsonNode hit :
        node.get(path("/_search?size=10000&explain=true&_source=false")).ok().at("/hits/hits")) {
      shards.put(
          hit.path("_id").asString(),
          Integer.valueOf(hit.path("_shard").asString().replaceAll(".*\\[|\\]", "")));
    }
    return shards;
  }

  public void set(Map<String, ?> settings) {
    node.send("PUT", path("/_settings"), settings).ok();
  }

  /** Flat settings, without those that were reset. */
  public Map<String, String> settings() {
    Map<String, String> settings = new TreeMap<>();
    node
        .get(path("/_settings?flat_settings"))
        .ok()
        .path(name)
        .path("settings")
        .properties()
        .stream()
        .filter(setting -> !setting.getValue().isNull())
        .forEach(setting -> settings.put(setting.getKey(), setting.getValue().asString()));
    return settings;
  }

  public JsonNode state() {
    return node.get("/_cluster/state/metadata" + path("")).ok();
  }

  @Override
  public void close() {
    node.send("DELETE", path("*"), null).ok();
  }
}
