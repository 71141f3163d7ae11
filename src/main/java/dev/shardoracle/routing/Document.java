package dev.shardoracle.routing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import org.apache.lucene.util.UnicodeUtil;
import org.jspecify.annotations.Nullable;

/**
 * What routing needs of a document.
 *
 * @param routing never empty: a write treats an empty value as none
 * @param action set for the rows of a {@code _bulk} body
 */
public record Document(
    @Nullable String id,
    @Nullable String routing,
    @Nullable Double weight,
    @Nullable Integer observedShard,
    @Nullable Action action) {
  public static final int LONGEST_ID_BYTES = 512;
  public static final int LONGEST_ROUTING_BYTES = 32_766;

  /**
   * An action line of a {@code _bulk} body.
   *
   * @param failure why the cluster would fail this row alone, or why its shard cannot be known
   * @param conditional whether it carries a version or sequence number to compare
   */
  public record Action(
      long line,
      Verb verb,
      @Nullable String index,
      @Nullable Refusal failure,
      boolean conditional) {}

  public Document {
    if (routing != null && routing.isEmpty()) {
      routing = null;
    }
  }

  public static Document of(@Nullable String id, @Nullable String routing) {
    return new Document(id, routing, null, null, null);
  }

  public Document withRouting(@Nullable String other) {
    return new Document(id, other, weight, observedShard, action);
  }

  /** This {@code _bulk} row, as one that the cluster fails. */
  public Document failed(Refusal failure) {
    Action row = requireNonNull(action);
    return new Document(
        id,
        routing,
        weight,
        observedShard,
        new Action(row.line, row.verb, row.index, failure, row.conditional));
  }

  /** The text that is hashed: the routing value if there is one, else the id. */
  public @Nullable String key() {
    return routing != null ? routing : id;
  }

  /** Whether its id's hash is all that there is to say of it. */
  boolean isBareId() {
    return id != null
        && routing == null
        && weight == null
        && observedShard == null
        && action == null
        && !hasLoneSurrogate(id);
  }

  static boolean hasLoneSurrogate(@Nullable String text) {
    for (int index = 0; text != null && index < text.length(); index++) {
      if (Character.isSurrogate(text.charAt(index))) {
        return !UnicodeUtil.validUTF16String(text);
      }
    }
    return false;
  }

  /** Refuses an id or routing value that the cluster would not index. */
  public Document checked() {
    if (id != null && id.isEmpty()) {
      throw Code.INVALID_DOCUMENT.refuse("The id is empty, which the cluster refuses. Give an id.");
    }
    requireWithin("id", id, LONGEST_ID_BYTES);
    requireWithin("routing value", routing, LONGEST_ROUTING_BYTES);
    return this;
  }

  public static void requireWithin(String name, @Nullable String text, int mostBytes) {
    if (text != null && isLonger(text, mostBytes)) {
      throw Code.INVALID_DOCUMENT.refuse(
          "The %s %s is over %d bytes of UTF-8, which the cluster refuses. Use a shorter one.",
          name, Refusal.quote(text), mostBytes);
    }
  }

  public static boolean isLonger(String text, int mostBytes) {
    return text.length() > mostBytes / UnicodeUtil.MAX_UTF8_BYTES_PER_CHAR
        && text.getBytes(UTF_8).length > mostBytes;
  }
}
