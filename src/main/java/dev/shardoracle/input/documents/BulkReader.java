package dev.shardoracle.input.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shardoracle.input.Body;
import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/**
 * Reads a {@code _bulk} body as the cluster does, a block on each core. What the cluster would
 * refuse whole is refused here, with its line.
 */
public final class BulkReader {
  private static final byte[] INDEX = "{\"index\"".getBytes(UTF_8);

  /** Takes the rows of one block, on any thread. A refusal that it throws gets the row's line. */
  public interface Rows<T> {
    /**
     * The row's source is the bytes from {@code start} to {@code end}: none for a delete. {@code
     * bytes[0]} stands at {@code offset} in the body.
     */
    void add(Document document, byte[] bytes, int start, int end, long offset);

    T finish();
  }

  private final @Nullable String defaultRouting;
  private final Warnings warnings;
  private long cutLines;
  private long submittedLines;

  private BulkReader(@Nullable String defaultRouting, Warnings warnings) {
    this.defaultRouting = defaultRouting;
    this.warnings = warnings;
  }

  /** Each block's result reaches {@code results} in order, on the calling thread. */
  public static <T> void read(
      Body body,
      @Nullable String defaultRouting,
      Budget budget,
      Warnings warnings,
      Supplier<Rows<T>> rows,
      Consumer<T> results) {
    BulkReader reader = new BulkReader(defaultRouting, warnings);
    try (InOrder<T> blocks = new InOrder<>(results)) {
      Blocks.cut(
          body,
          budget,
          reader::wholeRows,
          (bytes, length, offset) -> {
            long firstLine = reader.submittedLines + 1;
            reader.submittedLines = reader.cutLines;
            blocks.submit(() -> reader.parse(bytes, length, offset, firstLine, rows.get()));
          });
      blocks.finish();
    }
  }

  /** Walks the lines, since only an action's name tells whether a source follows it. */
  private int wholeRows(byte[] bytes, int length) {
    int whole = 0;
    while (true) {
      int end = lineEnd(bytes, whole, length);
      boolean sourced = end < length && takesSource(bytes, whole, end);
      if (sourced) {
        end = lineEnd(bytes, end + 1, length);
      }
      if (end == length) {
        return whole;
      }
      cutLines += sourced ? 2 : 1;
      whole = end + 1;
    }
  }

  private static boolean takesSource(byte[] bytes, int start, int end) {
    if (Arrays.equals(bytes, start, Math.min(end, start + INDEX.length), INDEX, 0, INDEX.length)) {
      return true;
    }
    try (JsonParser parser = Json.MAPPER.createParser(bytes, start, end - start)) {
      return parser.nextToken() != null && !"delete".equals(parser.nextName());
    } catch (JacksonException reportedByTheParse) {
      return false;
    }
  }

  private <T> T parse(byte[] bytes, int length, long offset, long firstLine, Rows<T> rows) {
    long line = firstLine;
    try {
      for (int start = 0; start < length; line++) {
        int end = wholeLineEnd(bytes, start, length);
        Document document;
        try (JsonParser parser = Json.MAPPER.createParser(bytes, start, end - start)) {
          document = BulkAction.read(parser, line, defaultRouting);
        }
        start = end + 1;
        if (document == null) {
          continue;
        }
        if (requireNonNull(document.action()).name().equals("delete")) {
          rows.add(document, bytes, start, start, offset);
        } else if (start == length) {
          warnings.add(
              "dropped_action",
              "The action on line %d has no source line, so the cluster silently drops it.",
              line);
        } else {
          line++;
          end = wholeLineEnd(bytes, start, length);
          rows.add(document, bytes, start, end, offset);
          start = end + 1;
        }
      }
    } catch (JacksonException error) {
      throw Json.malformedHere(error).at("line " + line);
    } catch (Refusal refusal) {
      throw refusal.at("line " + line);
    }
    return rows.finish();
  }

  private static int wholeLineEnd(byte[] bytes, int start, int length) {
    int end = lineEnd(bytes, start, length);
    if (end == length) {
      throw Code.INVALID_BULK.refuse(
          "The _bulk body does not end in a newline, so the cluster refuses it. Add one, and send it with curl --data-binary, since -d strips newlines.");
    }
    return end;
  }

  private static int lineEnd(byte[] bytes, int start, int length) {
    int end = start;
    while (end < length && bytes[end] != '\n') {
      end++;
    }
    return end;
  }
}
