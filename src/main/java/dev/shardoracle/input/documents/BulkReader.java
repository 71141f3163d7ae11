package dev.shardoracle.input.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shardoracle.input.Body;
import dev.shardoracle.input.Json;
import dev.shardoracle.parallel.InOrder;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Verb;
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
  private static final byte[] CREATE = "{\"create\"".getBytes(UTF_8);

  /** Takes the rows of one block, on any thread. A refusal that it throws gets the row's line. */
  public interface Rows<T> {
    /** {@code source} is the source line, unread, or for a delete the action's own line. */
    void add(Document document, BulkLine source);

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
          body.open(),
          Blocks.USUAL_BYTES,
          budget,
          reader::wholeRows,
          (bytes, length, offset) -> {
            long firstLine = reader.submittedLines + 1;
            reader.submittedLines = reader.cutLines;
            blocks.submit(
                () -> reader.parse(new BulkLine(bytes, length, offset, firstLine), rows.get()));
          });
      blocks.finish();
    }
  }

  /** Walks the lines, since only an action's name tells whether a source follows it. */
  private int wholeRows(byte[] bytes, int length) {
    int whole = 0;
    while (true) {
      int end = Blocks.find('\n', bytes, whole, length);
      boolean sourced = end < length && takesSource(bytes, whole, end);
      if (sourced) {
        end = Blocks.find('\n', bytes, end + 1, length);
      }
      if (end == length) {
        return whole;
      }
      cutLines += sourced ? 2 : 1;
      whole = end + 1;
    }
  }

  private static boolean takesSource(byte[] bytes, int start, int end) {
    if (startsWith(bytes, start, end, INDEX) || startsWith(bytes, start, end, CREATE)) {
      return true;
    }
    try (JsonParser parser = Json.MAPPER.createParser(bytes, start, end - start)) {
      return parser.nextToken() != null && !"delete".equals(parser.nextName());
    } catch (JacksonException reportedByTheParse) {
      return false;
    }
  }

  /** Passes over spaces, which would only matter inside the name, and then the parse refuses it. */
  private static boolean startsWith(byte[] bytes, int start, int end, byte[] wanted) {
    int matched = 0;
    for (int at = start; at < end && matched < wanted.length; at++) {
      if (bytes[at] == wanted[matched]) {
        matched++;
      } else if (bytes[at] != ' ') {
        return false;
      }
    }
    return matched == wanted.length;
  }

  private <T> T parse(BulkLine line, Rows<T> rows) {
    try (line) {
      while (line.advance()) {
        if (line.isBlank()) {
          continue;
        }
        Document document = BulkAction.read(line, defaultRouting);
        if (requireNonNull(document.action()).verb() == Verb.DELETE || line.advance()) {
          rows.add(document, line);
        } else {
          warnings.add(
              "dropped_action",
              "The action on line %d has no source line, so the cluster silently drops it.",
              line.number());
        }
      }
    } catch (JacksonException error) {
      throw located(Json.malformedHere(error), line.number());
    } catch (Refusal refusal) {
      throw located(refusal, line.number());
    }
    return rows.finish();
  }

  /** The refusal with its line, unless it has one. */
  public static Refusal located(Refusal refusal, long line) {
    return refusal.detail().startsWith("line ") ? refusal : refusal.at("line " + line);
  }
}
