package dev.shardoracle.input.metadata;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Engine;
import dev.shardoracle.routing.Target;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One index of a paste.
 *
 * @param name null for a create-index body
 */
record PastedIndex(@Nullable String name, Fields entry) {
  /** {@code named} fills in what the paste leaves open. */
  Target target(NamedGeometry named) {
    Map<String, String> settings =
        entry.has("settings") ? IndexSettings.flatten(entry.required("settings")) : Map.of();
    IndexSettings.requirePredictable(settings);
    entry.unsupported("resharding");
    NamedGeometry shown = IndexSettings.geometry(settings);
    boolean known = true;
    NamedGeometry counts;
    if (name == null && !settings.containsKey("index.uuid")) {
      IndexSettings.requireSpelling(settings);
      counts = shown.over(named).over(new NamedGeometry(1, null, null, null, null));
    } else {
      if (shown.shards() == null) {
        throw unsettled("it lacks index.number_of_shards");
      }
      Engine engine = shown.over(named).engine();
      Integer routingShards = entry.integer("routing_num_shards", 1, Integer.MAX_VALUE);
      String doubt = routingShards != null ? null : doubt(settings, shown, engine);
      if (routingShards == null) {
        routingShards = doubt == null ? shown.routingShards() : named.routingShards();
      }
      known = doubt == null || routingShards != null;
      if (doubt != null && !known && (engine == null || !engine.routesByModulo())) {
        throw unsettled(doubt);
      }
      counts =
          new NamedGeometry(
              shown.shards(), routingShards, shown.partitionSize(), shown.virtualShards(), engine);
    }
    boolean routingRequired = mappings().at("/_routing/required").asBoolean(false);
    return new Target(
        Layouts.apply(counts.geometry(), entry), name, settings, null, routingRequired, known);
  }

  /** The mapping itself, without the type name that cluster state wraps it in. */
  JsonNode mappings() {
    JsonNode mappings = entry.node().path("mappings");
    return mappings.has("_doc") ? mappings.get("_doc") : mappings;
  }

  /** Why the settings alone do not settle the routing shard count; null if they do. */
  private static @Nullable String doubt(
      Map<String, String> settings, NamedGeometry shown, @Nullable Engine engine) {
    if (settings.containsKey("index.resize.source.name")
        || settings.containsKey("index.shrink.source.name")) {
      return "the index was made by a resize, and inherited a count that its settings do not show";
    }
    if (shown.routingShards() != null) {
      return "true".equals(settings.get("index.verified_before_close"))
          ? "the index is closed, and routing ignores a count that was edited then"
          : null;
    }
    if (engine == null) {
      return "it lacks index.version.created, and some releases hide the count";
    }
    return engine.showsRoutingShards()
        ? null
        : engine.label() + " does not show it in an index's settings";
  }

  private Refusal unsettled(String cause) {
    return Code.ROUTING_SHARDS_UNKNOWN.refuse(
        "The paste does not settle number_of_routing_shards: %s. Paste the answer of GET /_cluster/state/metadata/%s instead.",
        cause, requireNonNullElse(name, "INDEX"));
  }
}
