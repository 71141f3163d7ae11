package dev.shardoracle.input.documents;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Code;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/**
 * A cursor over the lines of one block of a {@code _bulk} body. Making a parser costs more than
 * parsing a line, so one parser runs on for as long as each line holds exactly one JSON value.
 */
public final class BulkLine implements AutoCloseable {
  private final byte[] bytes;
  private final int length;
  private final long blockOffset;
  private long number;
  private int start;
  private int end = -1;
  private @Nullable JsonParser parser;
  private int parserStart;

  /** The line at whose start the parser can go on. */
  private long resumable = -1;

  BulkLine(byte[] bytes, int length, long blockOffset, long firstNumber) {
    this.bytes = bytes;
    this.length = length;
    this.blockOffset = blockOffset;
    this.number = firstNumber - 1;
  }

  /** Moves to the next line, if there is one. */
  boolean advance() {
    if (end + 1 == length) {
      return false;
    }
    number++;
    start = end + 1;
    end = Blocks.find('\n', bytes, start, length);
    if (end == length) {
      throw Code.INVALID_BULK.refuse(
          "The _bulk body does not end in a newline, so the cluster refuses it. Add one, and send it with curl --data-binary, since -d strips newlines.");
    }
    return true;
  }

  public long number() {
    return number;
  }

  /** Where the line starts in the body. */
  public long offset() {
    return blockOffset + start;
  }

  public boolean isBlank() {
    return isBlankFrom(start);
  }

  /**
   * A parser before the line's first token, which does not look for duplicate keys. It can run past
   * the line, so call {@link #isSpent} after the value.
   */
  public JsonParser parser() {
    if (parser == null || resumable != number) {
      close();
      parserStart = start;
      parser = Json.UNCHECKED.createParser(bytes, start, length - start);
    }
    return parser;
  }

  /** Whether the parser has read one whole value, and nothing else is on the line. */
  public boolean isSpent() {
    long reached = requireNonNull(parser).currentLocation().getByteOffset();
    if (reached < 0 || parserStart + reached > end) {
      throw Code.MALFORMED_BODY.refuse(
          "The JSON does not end on its line. Put each action and each source on one line of UTF-8.");
    }
    boolean spent = parser.streamReadContext().inRoot() && isBlankFrom(parserStart + (int) reached);
    resumable = spent ? number + 1 : -1;
    return spent;
  }

  /** Whether this is the next character after what the parser has read, spaces apart. */
  boolean isNext(char wanted) {
    int at =
        Math.max(
            start, parserStart + (int) requireNonNull(parser).currentLocation().getByteOffset());
    while (at < end && bytes[at] == ' ') {
      at++;
    }
    return at < end && bytes[at] == wanted;
  }

  private boolean isBlankFrom(int from) {
    for (int at = from; at < end; at++) {
      if (bytes[at] != ' ' && bytes[at] != '\t' && bytes[at] != '\r') {
        return false;
      }
    }
    return true;
  }

  @Override
  public void close() {
    if (parser != null) {
      parser.close();
    }
  }
}
