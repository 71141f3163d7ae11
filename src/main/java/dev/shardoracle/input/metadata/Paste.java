package dev.shardoracle.input.metadata;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Index metadata as a cluster printed it: cluster state, settings, a GET, or a create body. */
public final class Paste {
  private static final List<String> CREATE_MEMBERS = List.of("settings", "mappings", "aliases");
  private static final List<String> STATE_MEMBERS =
      List.of(
          "metadata",
          "cluster_name",
          "cluster_uuid",
          "version",
          "state_uuid",
          "master_node",
          "cluster_manager_node",
          "blocks",
          "nodes",
          "routing_table",
          "routing_nodes",
          "snapshots",
          "restore",
          "snapshot_deletions",
          "repository_cleanup");

  private final List<PastedIndex> indices = new ArrayList<>();
  private final Map<String, String> streamWriteIndices = new HashMap<>();

  private Paste() {}

  /**
   * Takes the paste's members out of a JSON body, leaving the request's own.
   *
   * @param ownsMappings whether {@code mappings} alone is the request's field, and no create body
   * @return null if the body holds no paste
   */
  public static @Nullable Paste takeFrom(ObjectNode body, boolean ownsMappings) {
    Paste paste = new Paste();
    for (String name : List.copyOf(body.propertyNames())) {
      JsonNode settings = body.get(name).path("settings");
      if (settings.path("index").isObject()
          || settings.has("index.number_of_shards")
          || settings.has("number_of_shards")) {
        paste.indices.add(new PastedIndex(name, Fields.of(body.remove(name), name)));
      }
    }
    if (body.has("metadata")) {
      paste.readState(Fields.of(body.get("metadata"), "metadata"));
      body.remove(STATE_MEMBERS);
    }
    if (paste.indices.isEmpty()
        && (body.has("settings")
            || body.has("aliases")
            || (body.has("mappings") && !ownsMappings))) {
      ObjectNode create = body.objectNode();
      CREATE_MEMBERS.stream()
          .filter(body::has)
          .forEach(name -> create.set(name, body.remove(name)));
      paste.indices.add(new PastedIndex(null, Fields.of(create, "")));
    }
    return paste.indices.isEmpty() ? null : paste;
  }

  private void readState(Fields metadata) {
    Fields listed = metadata.has("indices") ? metadata.object("indices") : Fields.empty();
    if (listed.names().isEmpty()) {
      throw Code.MISSING_VALUE.refuse(
          "metadata.indices is empty. Cluster state answers so for an index that does not exist: check the name in GET /_cluster/state/metadata/INDEX.");
    }
    listed.names().forEach(name -> indices.add(new PastedIndex(name, listed.object(name))));
    for (Map.Entry<String, JsonNode> stream :
        metadata.node().at("/data_stream/data_stream").properties()) {
      for (JsonNode backing : stream.getValue().path("indices")) {
        streamWriteIndices.put(stream.getKey(), backing.path("index_name").asString(""));
      }
    }
  }

  /** The index, alias or data stream of this name; null if the paste has none. */
  public @Nullable Target find(String name, NamedGeometry named) {
    Found found = locate(name);
    if (found == null) {
      return null;
    }
    Target target = found.index().target(named);
    return found.via() == null ? target : target.through(found.via());
  }

  /** The paste's one index. */
  Target only(NamedGeometry named) {
    if (indices.size() > 1) {
      throw Code.AMBIGUOUS_INDEX.refuse(
          "The paste has %d indices: %s. Pick one with index=.", indices.size(), names(indices));
    }
    return indices.get(0).target(named);
  }

  boolean hasOneIndex() {
    return indices.size() == 1;
  }

  /** Whether it is a create-index body, which names no index. */
  boolean isUnnamed() {
    return indices.get(0).name() == null;
  }

  Refusal notFound(String name) {
    return Code.INDEX_NOT_FOUND.refuse(
        "index is %s, but the paste has only %s. Name one of those.",
        Refusal.quote(name), names(indices));
  }

  /** The mappings of a concrete index; missing if the paste has none. */
  JsonNode mappings(@Nullable String name) {
    Found found = name == null ? null : locate(name);
    return (found == null ? indices.get(0) : found.index()).mappings();
  }

  private record Found(PastedIndex index, Target.@Nullable Via via) {}

  private @Nullable Found locate(String name) {
    List<PastedIndex> aliased = new ArrayList<>();
    PastedIndex newestBacking = null;
    for (PastedIndex index : indices) {
      if (name.equals(index.name())) {
        return new Found(index, null);
      }
      JsonNode aliases = index.entry().node().path("aliases");
      if (aliases.has(name)
          || aliases.valueStream().anyMatch(alias -> name.equals(alias.asString("")))) {
        aliased.add(index);
      }
      boolean backs =
          name.equals(index.entry().node().path("data_stream").asString(""))
              || Objects.equals(index.name(), streamWriteIndices.getOrDefault(name, ""));
      if (backs
          && (newestBacking == null
              || generation(index).compareTo(generation(newestBacking)) > 0)) {
        newestBacking = index;
      }
    }
    if (newestBacking != null) {
      return new Found(newestBacking, new Target.Via(name, true, null, null));
    }
    return aliased.isEmpty() ? null : writeIndex(name, aliased);
  }

  /** The zero-padded number that ends a backing index's name. */
  private static String generation(PastedIndex index) {
    String name = String.valueOf(index.name());
    return name.substring(name.lastIndexOf('-') + 1);
  }

  private static Found writeIndex(String alias, List<PastedIndex> aliased) {
    for (PastedIndex index : aliased) {
      if (index.entry().required("aliases").isArray()) {
        throw Code.AMBIGUOUS_INDEX.refuse(
            "index is the alias %s, but cluster state shows neither an alias's routing nor its write index. Paste the answer of GET /%s, or name one of %s.",
            Refusal.quote(alias), alias, names(aliased));
      }
      Fields entry = index.entry().object("aliases").object(alias);
      if (entry.flag("is_write_index", aliased.size() == 1)) {
        return new Found(
            index,
            new Target.Via(
                alias, false, routing(entry, "index_routing"), routing(entry, "search_routing")));
      }
    }
    throw Code.AMBIGUOUS_INDEX.refuse(
        "Alias %s has no write index. Name one of %s.", Refusal.quote(alias), names(aliased));
  }

  private static @Nullable String routing(Fields alias, String name) {
    return alias.has(name) ? alias.string(name) : alias.string("routing");
  }

  private static String names(List<PastedIndex> listed) {
    return listed.stream().map(PastedIndex::name).limit(50).toList().toString();
  }
}
