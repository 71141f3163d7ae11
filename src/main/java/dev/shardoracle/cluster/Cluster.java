package dev.shardoracle.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.IndexName;
import dev.shardoracle.routing.Indices;
import dev.shardoracle.routing.Target;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What the service asks of the configured cluster. */
public final class Cluster implements Indices {
  /** Roles that hold an ordinary index's primaries; search and frozen nodes do not. */
  private static final Set<String> DATA_ROLES =
      Set.of("data", "data_content", "data_hot", "data_warm", "data_cold");

  private final String url;
  private final ClusterClient client;
  private final IndexLookup lookup;
  private final WaitingRoom room = new WaitingRoom();
  private final IndexCache cache;
  private final Cache<String, String> dataNodes = IndexCache.shortLived();

  public Cluster(Connection connection) {
    url = connection.url();
    client = new ClusterClient(connection);
    lookup = new IndexLookup(client);
    cache = new IndexCache(lookup::find, room, System::nanoTime);
  }

  /** Its URL, without credentials. */
  public String url() {
    return url;
  }

  /** A pattern, a list or a path is no index's name, and is never sent. */
  @Override
  public @Nullable Target find(String name) {
    return IndexName.isPossible(name) ? cache.find(name) : null;
  }

  /** The index as it is now, not as it was up to a second ago. Refuses if there is none. */
  public Target current(String name) {
    cache.forget(name);
    return require(name);
  }

  /** The data node that has most of the index's shards already, and so least to fetch. */
  public @Nullable String dataNode(@Nullable String index) {
    String key = requireNonNullElse(index, "");
    // Not the cache's own loading, which would make callers wait outside the waiting room.
    String node = dataNodes.getIfPresent(key);
    if (node == null) {
      node = readDataNode(index);
      if (node != null) {
        dataNodes.put(key, node);
      }
    }
    return node;
  }

  private @Nullable String readDataNode(@Nullable String index) {
    Map<String, Integer> held = new TreeMap<>();
    for (JsonNode node : get("/_nodes?filter_path=nodes.*.name,nodes.*.roles").path("nodes")) {
      if (node.path("roles")
          .valueStream()
          .anyMatch(role -> DATA_ROLES.contains(role.asString("")))) {
        held.put(node.path("name").asString(""), 0);
      }
    }
    if (index != null) {
      for (JsonNode copy :
          get("/_cat/shards" + ClusterClient.segment(index) + "?format=json&h=node")) {
        held.computeIfPresent(copy.path("node").asString(""), (name, count) -> count + 1);
      }
    }
    return held.isEmpty()
        ? null
        : Collections.max(held.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** Refuses to mix answers about two indices that had one name. */
  void requireUnchanged(Target index) {
    String name = requireNonNull(index.name());
    Target now = room.during(() -> lookup.find(name));
    if (now == null
        || !Objects.equals(now.uuid(), index.uuid())
        || !now.geometry().equals(index.geometry())) {
      throw Code.CLUSTER_ERROR.refuse(
          "Index %s was deleted or changed while it was read. Try again.", Refusal.quote(name));
    }
  }

  JsonNode get(String path) {
    return room.during(() -> client.get(path));
  }

  JsonNode post(String path, Object body, Budget budget) {
    return room.during(
        () -> {
          try (ClusterClient.Exchange exchange = client.start("POST", path, body, budget)) {
            return ClusterClient.tree(exchange.await());
          }
        });
  }

  ClusterClient client() {
    return client;
  }
}
