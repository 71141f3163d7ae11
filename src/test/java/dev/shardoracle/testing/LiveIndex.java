package dev.shardoracle.testing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** An index on the shared live node, deleted when the test is done with it. */
public record LiveIndex(String name) implements AutoCloseable {
  /** {@code counts} are index settings. A partitioned index gets the mapping that it needs. */
  public static LiveIndex create(Map<String, Object> counts) {
    Map<String, Object> settings = new HashMap<>(counts);
    settings.put("number_of_replicas", 0);
    Map<String, Object> mappings =
        Map.of("_routing", Map.of("required", counts.containsKey("routing_partition_size")));
    LiveIndex index = new LiveIndex(LiveNode.freshName());
    LiveNode.shared()
        .send(
            "PUT",
            "/" + index.name + "?wait_for_active_shards=all",
            Map.of("settings", settings, "mappings", mappings))
        .ok();
    return index;
  }

  /** Every stored document's shard, as the node itself reports it, by id and routing. */
  public Map<List<String>, Integer> shards() {
    Map<List<String>, Integer> shards = new HashMap<>();
    LiveNode.shared().post("/" + name + "/_refresh", null).ok();
    for (JsonNode hit :
        LiveNode.shared()
            .get("/" + name + "/_search?size=10000&explain=true&_source=false")
            .ok()
            .at("/hits/hits")) {
      int shard = Integer.parseInt(hit.get("_shard").asString().replaceAll(".*\\[(\\d+)]$", "$1"));
      shards.put(List.of(hit.get("_id").asString(), hit.path("_routing").asString("")), shard);
    }
    return shards;
  }

  @Override
  public void close() {
    LiveNode.shared().send("DELETE", "/" + name, null).ok();
  }
}
