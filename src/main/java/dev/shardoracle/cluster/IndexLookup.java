package dev.shardoracle.cluster;

import static dev.shardoracle.cluster.ClusterClient.segment;
import static java.util.Objects.requireNonNull;

import dev.shardoracle.input.metadata.NamedGeometry;
import dev.shardoracle.input.metadata.Paste;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Target;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads one index from cluster state, which alone always has the routing shard count. */
record IndexLookup(ClusterClient client) {
  private static final int ATTEMPTS = 3;

  /** Mappings can run to megabytes, and routing needs one flag of them. */
  private static final String FILTER =
      Stream.of(
              "settings",
              "routing_num_shards",
              "aliases",
              "mappings.*._routing",
              "split_shards_metadata",
              "virtual_shards_routing",
              "resharding")
          .map(member -> ",metadata.indices.*." + member)
          .collect(Collectors.joining("", "?filter_path=cluster_name", ""));

  /** The index, or the write index of the alias or data stream; null if there is none. */
  @Nullable Target find(String name) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      JsonNode state = client.get("/_cluster/state/metadata" + segment(name) + FILTER);
      if (!state.has("cluster_name")) {
        throw ClusterClient.unreadable("cluster state");
      }
      // Cluster state answers 200 for a missing index.
      if (!(state.at("/metadata/indices") instanceof ObjectNode indices) || indices.isEmpty()) {
        return null;
      }
      if (indices.has(name)
          || (isAlias(name, indices) ? addAlias(name, indices) : addStream(name, indices))) {
        return requireNonNull(Paste.takeFrom((ObjectNode) state, false))
            .find(name, NamedGeometry.NONE);
      }
    }
    throw Code.CLUSTER_ERROR.refuse(
        "The indices behind %s kept changing while they were read. Try again.",
        Refusal.quote(name));
  }

  private static boolean isAlias(String name, ObjectNode indices) {
    return indices
        .valueStream()
        .flatMap(index -> index.path("aliases").valueStream())
        .anyMatch(alias -> alias.asString("").equals(name));
  }

  /** Cluster state lists an alias by name only. False if it has moved since. */
  private boolean addAlias(String name, ObjectNode indices) {
    JsonNode aliases = client.get(segment(name) + "/_alias" + segment(name));
    if (!Set.copyOf(aliases.propertyNames()).equals(Set.copyOf(indices.propertyNames()))) {
      return false;
    }
    for (String index : indices.propertyNames()) {
      indices.withObjectProperty(index).set("aliases", aliases.path(index).path("aliases"));
    }
    return true;
  }

  /** Keeps only the stream's write index, which is its last. False if it has rolled over since. */
  private boolean addStream(String name, ObjectNode indices) {
    JsonNode backing =
        client
            .get("/_data_stream" + segment(name) + "?filter_path=data_streams.indices.index_name")
            .at("/data_streams/0/indices");
    String last = backing.path(backing.size() - 1).path("index_name").asString("");
    if (!indices.has(last)) {
      return false;
    }
    indices.retain(last).withObjectProperty(last).put("data_stream", name);
    return true;
  }
}
