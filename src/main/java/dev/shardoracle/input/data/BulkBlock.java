package dev.shardoracle.input.data;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.index.Rows.Write;
import dev.shardoracle.input.documents.BulkLine;
import dev.shardoracle.input.documents.BulkReader;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Target;
import dev.shardoracle.routing.Verb;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/**
 * Takes the rows of one block of a {@code _bulk} body. A row that the cluster would fail is
 * refused.
 */
final class BulkBlock implements BulkReader.Rows<Block> {
  private final Router router;
  private final Block block;
  private long line;
  private @Nullable String index;
  private @Nullable Target target;

  /** The router is shared with other blocks, and is its own lock. */
  BulkBlock(Plan plan, Router router) {
    this.router = router;
    block = new Block(plan, () -> placeName(line));
  }

  static String placeName(long line) {
    return "line " + line;
  }

  @Override
  public void add(Document document, BulkLine source) {
    Document.Action action = requireNonNull(document.action());
    Write write = write(action);
    line = source.number();
    if (write != Write.DELETE) {
      if (source.isBlank()) {
        throw Code.INVALID_DOCUMENT.refuse(
            "The source line is blank, which the cluster rejects. Give a JSON object.");
      }
      JsonParser parser = source.parser();
      parser.nextToken();
      block.parser.source(parser);
      if (!source.isSpent()) {
        throw Code.INVALID_DOCUMENT.refuse(
            "More follows the source, which the cluster rejects. Put one object on the line.");
      }
    }
    try {
      block.add(document, write, targetOf(action), (int) action.line(), source.offset());
    } catch (Refusal refusal) {
      throw BulkReader.located(refusal, action.line());
    }
  }

  private static Write write(Document.Action action) {
    if (action.verb() == Verb.UPDATE || action.conditional()) {
      throw Code.UNSUPPORTED
          .refuse(
              "%s is not modelled. Send the whole document with a plain index.",
              action.conditional() ? "A write with version or if_seq_no" : "update")
          .at(placeName(action.line()));
    }
    return switch (action.verb()) {
      case INDEX -> Write.INDEX;
      case CREATE -> Write.CREATE;
      default -> Write.DELETE;
    };
  }

  private Target targetOf(Document.Action action) {
    if (target == null || !Objects.equals(index, action.index())) {
      synchronized (router) {
        target = requireNonNull(router.targetOf(action));
      }
      index = action.index();
    }
    return target;
  }

  @Override
  public Block finish() {
    return block;
  }
}
