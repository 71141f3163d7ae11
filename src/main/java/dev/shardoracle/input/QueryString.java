package dev.shardoracle.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a URL's query. No value is split, joined or trimmed, since each would change a hash. */
public final class QueryString {
  private QueryString() {}

  /** A name's value is a string, or an array of them if the name is repeated. */
  public static ObjectNode parse(@Nullable String raw) {
    ObjectNode values = Json.MAPPER.createObjectNode();
    for (String pair : raw == null ? new String[0] : raw.split("&", -1)) {
      if (pair.isEmpty()) {
        continue;
      }
      int equals = pair.indexOf('=');
      String name = decode(equals < 0 ? pair : pair.substring(0, equals), pair);
      String value = equals < 0 ? "" : decode(pair.substring(equals + 1), pair);
      JsonNode earlier = values.get(name);
      if (earlier == null) {
        values.put(name, value);
      } else if (earlier instanceof ArrayNode repeated) {
        repeated.add(value);
      } else {
        values.putArray(name).add(earlier).add(value);
      }
    }
    return values;
  }

  private static String decode(String text, String pair) {
    if (text.indexOf('%') < 0) {
      return text.replace('+', ' ');
    }
    try {
      // Through bytes, since URLDecoder would silently replace what is not UTF-8.
      byte[] bytes =
          URLDecoder.decode(text, StandardCharsets.ISO_8859_1)
              .getBytes(StandardCharsets.ISO_8859_1);
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (IllegalArgumentException | CharacterCodingException error) {
      throw Code.INVALID_ENCODING.refuse(
          "The query's %s is not percent-encoded UTF-8. Encode it with curl -G --data-urlencode.",
          Refusal.quote(pair));
    }
  }
}
