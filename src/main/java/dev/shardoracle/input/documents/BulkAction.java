package dev.shardoracle.input.documents;

import dev.shardoracle.input.DistinctKeys;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Verb;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads one action line of a {@code _bulk} body, by the cluster's rules. */
final class BulkAction {
  private static final Verb[] VERBS = Verb.values();
  private static final List<String> ACTIONS = Stream.of(VERBS).map(Verb::label).toList();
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

  /** Like the cluster, it asks nothing of what follows the action's own object. */
  static Document read(BulkLine line, @Nullable String defaultRouting) {
    JsonParser parser = line.parser();
    JsonToken first = parser.nextToken();
    String name = first == JsonToken.START_OBJECT ? parser.nextName() : null;
    int verb = name == null ? -1 : ACTIONS.indexOf(name);
    if (verb < 0) {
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
    int seen = 0;
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      seen = DistinctKeys.withNew(seen, KEYS, key);
      // The cluster passes over an unknown key whose value is null.
      if (parser.nextToken() != JsonToken.VALUE_NULL) {
        action.readKey(key, parser);
      }
    }
    // Reading the closing brace lets the parser go on to the next line.
    if (line.isNext('}')) {
      parser.nextToken();
    }
    line.isSpent();
    return action.document(VERBS[verb], line.number());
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

  private Document document(Verb given, long line) {
    Verb verb = options == null ? given : options.verb(given);
    if (!verb.writesWhole() && (id == null || id.isEmpty())) {
      throw Code.INVALID_BULK.refuse(
          "[%s] has no _id, so the cluster refuses the whole body. Add one.", verb.label());
    }
    if (verb != Verb.DELETE) {
      Document.requireWithin("id", id, Document.LONGEST_ID_BYTES);
    }
    Refusal failure = options == null ? null : options.check(verb, id != null);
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
        new Document.Action(line, verb, index, failure, options != null && options.conditional()));
  }
}
