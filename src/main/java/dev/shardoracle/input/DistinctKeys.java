package dev.shardoracle.input;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.SerializedString;

/**
 * Passes over JSON values and refuses duplicate keys, for a parser that does not. Jackson's own
 * check makes a hash set for every object of three keys or more, which doubles the cost of a pass.
 */
public final class DistinctKeys {
  private static final int MOST_COMPARED = 24;

  private final List<String> open = new ArrayList<>();
  private final List<SerializedString> usual = new ArrayList<>();

  /** The parser stands on a value's first token, and is left on its last. */
  public void skip(JsonParser parser, JsonToken token) {
    if (token == JsonToken.START_OBJECT) {
      skipRest(parser, parser.nextName(), List.of(), name -> {});
    } else if (token == JsonToken.START_ARRAY) {
      for (JsonToken next = parser.nextToken();
          next != JsonToken.END_ARRAY;
          next = parser.nextToken()) {
        skip(parser, next);
      }
    }
  }

  /**
   * The same for one of many like objects. Their keys mostly repeat those of the first, in order,
   * and confirming a key is cheaper than finding it. {@code check} sees every other key of theirs.
   */
  public void skipLike(JsonParser parser, Consumer<String> check) {
    open.clear();
    int same = 0;
    while (same < usual.size() && parser.nextName(usual.get(same))) {
      skip(parser, parser.nextToken());
      same++;
    }
    if (same == usual.size()) {
      parser.nextToken();
    }
    if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
      Consumer<String> learn = check.andThen(name -> usual.add(new SerializedString(name)));
      skipRest(
          parser, parser.currentName(), usual.subList(0, same), usual.isEmpty() ? learn : check);
    }
  }

  private void skipRest(
      JsonParser parser,
      @Nullable String next,
      List<SerializedString> earlier,
      Consumer<String> keys) {
    int first = open.size();
    earlier.forEach(key -> open.add(key.getValue()));
    Set<String> many = null;
    for (String name = next; name != null; name = parser.nextName()) {
      if (many == null && open.size() - first >= MOST_COMPARED) {
        many = new HashSet<>(open.subList(first, open.size()));
      }
      if (many == null ? !addIfNew(name, first) : !many.add(name)) {
        throw duplicate(name);
      }
      keys.accept(name);
      skip(parser, parser.nextToken());
    }
    while (open.size() > first) {
      open.remove(open.size() - 1);
    }
  }

  private boolean addIfNew(String name, int first) {
    for (int at = first; at < open.size(); at++) {
      if (open.get(at).hashCode() == name.hashCode() && open.get(at).equals(name)) {
        return false;
      }
    }
    return open.add(name);
  }

  /** For an object of few known keys, with a bit of {@code seen} for each: adds this key's. */
  public static int withNew(int seen, List<String> known, String key) {
    int place = known.indexOf(key);
    int bit = place < 0 ? 0 : 1 << place;
    if ((seen & bit) != 0) {
      throw duplicate(key);
    }
    return seen | bit;
  }

  public static Refusal duplicate(String name) {
    return Code.MALFORMED_BODY.refuse(
        "Duplicate key %s in one object, which the cluster refuses. Give it once.",
        Refusal.quote(name));
  }
}
