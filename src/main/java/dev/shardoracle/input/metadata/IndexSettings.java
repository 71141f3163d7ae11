package dev.shardoracle.input.metadata;

import dev.shardoracle.input.Fields;
import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Engine;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** An index's settings, nested or flat, as one flat map whose keys all start with "index.". */
final class IndexSettings {
  private static final String PREFIX = "index.";

  /** Each routes by the document's content or by the cluster's load. */
  private static final List<String> UNPREDICTABLE =
      List.of("index.routing_path", "index.dimensions", "index.ingestion_source");

  private IndexSettings() {}

  static Map<String, String> flatten(JsonNode settings) {
    Map<String, String> flat = new TreeMap<>();
    flatten("", Fields.of(settings, "settings").node(), flat);
    return Collections.unmodifiableMap(flat);
  }

  private static void flatten(String path, JsonNode node, Map<String, String> flat) {
    if (node.isObject()) {
      node.properties()
          .forEach(
              member ->
                  flatten(
                      path.isEmpty() ? member.getKey() : path + "." + member.getKey(),
                      member.getValue(),
                      flat));
    } else if (!node.isNull() && !(node.isArray() && node.isEmpty())) {
      String key = path.startsWith(PREFIX) ? path : PREFIX + path;
      String value = node.isArray() ? node.toString() : node.asString();
      String earlier = flat.put(key, value);
      if (earlier != null && !earlier.equals(value)) {
        throw Code.CONFLICTING_INPUT.refuse(
            "%s is both %s and %s. Give it once.",
            key, Refusal.quote(earlier), Refusal.quote(value));
      }
    }
  }

  /** The settings that decide routing, under the names that a request gives them. */
  static NamedGeometry geometry(Map<String, String> settings) {
    Fields fields = new Fields(Json.MAPPER.createObjectNode(), "settings.index");
    settings.forEach((key, value) -> fields.node().put(key.substring(PREFIX.length()), value));
    fields.node().remove("created_by");
    Integer version = fields.integer("version.created", 0, Integer.MAX_VALUE);
    return NamedGeometry.read(fields)
        .over(
            new NamedGeometry(
                null, null, null, null, version == null ? null : Engine.ofVersionId(version)));
  }

  /** In a body that a person typed, a slip in one of our few settings would go unseen. */
  static void requireSpelling(Map<String, String> settings) {
    for (String key : settings.keySet()) {
      String name = key.substring(PREFIX.length());
      if (!NamedGeometry.NAMES.contains(name) && Names.resembles(name, NamedGeometry.NAMES)) {
        throw Names.unknown("setting", name, NamedGeometry.NAMES.subList(0, 4));
      }
    }
  }

  static void requirePredictable(Map<String, String> settings) {
    settings.forEach(
        (key, value) -> {
          boolean unpredictable =
              switch (key) {
                case "index.mode" -> value.equalsIgnoreCase("time_series");
                case "index.logsdb.route_on_sort_fields" -> value.equals("true");
                case "index.bulk.adaptive_shard_selection.enabled" ->
                    value.equals("true")
                        && "true".equals(settings.get("index.append_only.enabled"));
                default ->
                    UNPREDICTABLE.stream()
                        .anyMatch(name -> key.equals(name) || key.startsWith(name + "."));
              };
          if (unpredictable) {
            throw Code.UNSUPPORTED.refuse(
                "%s is %s, so a document's shard does not follow from its id and routing. Ask the cluster itself.",
                key, Refusal.quote(value));
          }
        });
  }
}
