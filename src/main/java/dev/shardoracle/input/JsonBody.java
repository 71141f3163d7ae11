package dev.shardoracle.input;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A JSON body whose large members are streamed, never held. A first pass checks the syntax and
 * finds each member, so that their order does not matter. A bare array is the member "docs".
 */
public final class JsonBody {
  private static final int BYTES_A_TREE_TOKEN = 80;
  private static final int MOST_KEYS = 20_000;

  private final Body body;
  private final Budget budget;
  private final ObjectNode small = Json.MAPPER.createObjectNode();
  private final Map<String, JsonArray> streamed = new HashMap<>();

  /** Members named in {@code large} are streamed if they are arrays; all others become a tree. */
  public JsonBody(Body body, Set<String> large, Budget budget) {
    this.body = body.keep();
    this.budget = budget;
    // Duplicate keys are found by the second pass, which reads every member that is used.
    try (JsonParser parser = Json.UNCHECKED.createParser(body.open())) {
      JsonToken first = firstToken(parser);
      if (first == JsonToken.START_ARRAY) {
        readMember("docs", parser, large);
      } else if (first == JsonToken.START_OBJECT) {
        for (String name = nextName(parser); name != null; name = nextName(parser)) {
          parser.nextToken();
          readMember(name, parser, large);
        }
      }
      if (first != null && parser.nextToken() != null) {
        throw Code.MALFORMED_BODY.refuse(
            "line %d: A second JSON value starts here. If this is a _bulk body, send it as application/x-ndjson, with curl --data-binary.",
            parser.currentTokenLocation().getLineNr());
      }
    } catch (JacksonException error) {
      throw Json.malformed(error);
    }
  }

  /** Every member that is not streamed. */
  public ObjectNode members() {
    return small;
  }

  public Map<String, JsonArray> streamed() {
    return streamed;
  }

  private @Nullable JsonToken firstToken(JsonParser parser) {
    Supplier<Refusal> notJson =
        () ->
            Code.MALFORMED_BODY.refuse(
                "The body is not a JSON object or array. For a file, name its type and keep its newlines: curl --data-binary @ids.txt -H 'Content-Type: text/plain' (or text/csv), or ;type=text/plain on a part.");
    JsonToken first;
    try {
      first = parser.nextToken();
    } catch (StreamReadException error) {
      throw notJson.get();
    }
    if (first != null && !first.isStructStart()) {
      throw notJson.get();
    }
    if (first != null && parser.currentTokenLocation().getByteOffset() < 0) {
      throw Body.undecodable(); // Jackson took it for UTF-16 or UTF-32.
    }
    return first;
  }

  private void readMember(String name, JsonParser parser, Set<String> large) {
    if (small.has(name) || streamed.containsKey(name)) {
      throw Code.MALFORMED_BODY.refuse("The body has %s twice. Give it once.", Refusal.quote(name));
    }
    long start = parser.currentTokenLocation().getByteOffset();
    JsonToken opening = parser.currentToken();
    if (opening == JsonToken.START_ARRAY && large.contains(name)) {
      JsonArray array = new JsonArray(name, body, start, budget);
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        array.noteElement(parser.currentTokenLocation().getByteOffset());
        skip(parser);
      }
      streamed.put(name, array);
      return;
    }
    JsonNode scalar = opening.isStructStart() ? null : Json.MAPPER.readTree(parser);
    long tokens = scalar == null ? skip(parser) : 1;
    long end = parser.currentLocation().getByteOffset();
    budget.require(Limit.OPTION_BYTES, end - start, "bytes in " + Refusal.quote(name));
    budget.reserve(tokens * BYTES_A_TREE_TOKEN + (end - start + name.length()) * 2);
    try {
      small.set(name, scalar != null ? scalar : Json.MAPPER.readTree(body.open(start)));
    } catch (JacksonException error) {
      throw Json.malformedHere(error).at(name);
    }
  }

  /** Passes over a value, and counts its tokens. */
  private long skip(JsonParser parser) {
    long tokens = 1;
    for (int depth = parser.currentToken().isStructStart() ? 1 : 0; depth > 0; tokens++) {
      JsonToken token = parser.nextToken();
      if (token == JsonToken.PROPERTY_NAME) {
        requireFewKeys(parser);
      } else if (token.isStructStart()) {
        depth++;
      } else if (token.isStructEnd()) {
        depth--;
      }
      if (tokens % 65_536 == 0) {
        budget.checkTime();
      }
    }
    return tokens;
  }

  private static @Nullable String nextName(JsonParser parser) {
    requireFewKeys(parser);
    return parser.nextName();
  }

  /** Finding duplicates holds every key of an object in memory. */
  private static void requireFewKeys(JsonParser parser) {
    if (parser.streamReadContext().getEntryCount() > MOST_KEYS) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "line %d: An object has over %d keys. Send fewer.",
          parser.currentLocation().getLineNr(), MOST_KEYS);
    }
  }
}
