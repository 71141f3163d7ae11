package dev.shardoracle.input.documents;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads one action line of a {@code _bulk} body, by the cluster's rules. */
final class BulkAction {
  private static final List<String> ACTIONS = List.of("index", "create", "update", "delete");
  private static final List<String> KEYS =
      List.of(
          "_index",
          "_id",
          "routing",
          "op_type",
          "version",
          "version_type",
          "if_seq_no",
          "if_primary_term",
          "retry_on_conflict",
          "pipeline",
          "require_alias",
          "_source");

  private @Nullable String index;
  private @Nullable String id;
  private @Nullable String routing;
  private @Nullable BulkOptions options;

  private BulkAction(@Nullable String routing) {
    this.routing = routing;
  }

  /** Null for a blank line. Like the cluster, it reads no further than the action's own object. */
  static @Nullable Document read(JsonParser parser, long line, @Nullable String defaultRouting) {
    JsonToken first = parser.nextToken();
    if (first == null) {
      return null;
    }
    String name = first == JsonToken.START_OBJECT ? parser.nextName() : null;
    if (name == null || !ACTIONS.contains(name)) {
      throw Code.INVALID_BULK.refuse(
          "An action must stand here, but the line starts with %s. Give one of %s, and put no blank line before a source.",
          Refusal.quote(parser.getString()), ACTIONS);
    }
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      throw Code.INVALID_BULK.refuse(
          "[%s] is %s. Give an object, such as {\"_id\": \"1\"}.",
          name, Refusal.quote(parser.getString()));
    }
    BulkAction action = new BulkAction(defaultRouting);
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      if (parser.nextToken() != JsonToken.VALUE_NULL) {
        action.readKey(key, parser);
      }
    }
    return action.document(name, line);
  }

  private void readKey(String key, JsonParser parser) {
    switch (key) {
      case "_index" -> index = JsonDocuments.scalar(parser, key);
      case "_id" -> id = JsonDocuments.scalar(parser, key);
      case "routing" -> routing = JsonDocuments.scalar(parser, key);
      default -> {
        if (!KEYS.contains(key)) {
          throw Names.unknown("action key", key, KEYS);
        }
        if (options == null) {
          options = new BulkOptions();
        }
        options.read(key, parser);
      }
    }
  }

  private Document document(String given, long line) {
    String name = options == null ? given : options.actionName(given);
    boolean changesExisting = name.equals("update") || name.equals("delete");
    if (changesExisting && (id == null || id.isEmpty())) {
      throw Code.INVALID_BULK.refuse(
          "[%s] has no _id, so the cluster refuses the whole body. Add one.", name);
    }
    if (!name.equals("delete")) {
      Document.requireWithin("id", id, Document.LONGEST_ID_BYTES);
    }
    Refusal failure = options == null ? null : options.check(name, id != null);
    if ("".equals(id)) {
      failure =
          Code.INVALID_DOCUMENT.refuse(
              "_id is empty, so the cluster fails this row. Give an id, or leave _id out.");
    } else if (routing != null && Document.isLonger(routing, Document.LONGEST_ROUTING_BYTES)) {
      failure =
          Code.INVALID_DOCUMENT.refuse(
              "routing is over %d bytes, so the cluster fails this row. Use a shorter one.",
              Document.LONGEST_ROUTING_BYTES);
    }
    return new Document(
        id,
        routing,
        null,
        null,
        new Document.Action(line, name, index, failure, options != null && options.conditional()));
  }
}
