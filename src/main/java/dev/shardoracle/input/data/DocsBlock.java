package dev.shardoracle.input.data;

import dev.shardoracle.index.Rows;
import dev.shardoracle.input.JsonArray;
import dev.shardoracle.input.documents.JsonDocuments;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Target;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/** Takes one run of the array {@code docs}, whose documents the routing core places. */
final class DocsBlock implements JsonArray.Elements<Block> {
  private final Target target;
  private final @Nullable String defaultRouting;
  private final Block block;
  private int position;
  private long origin;
  private long sourceOffset;

  DocsBlock(Plan plan, Target target, @Nullable String defaultRouting) {
    this.target = target;
    this.defaultRouting = defaultRouting;
    block = new Block(plan, () -> placeName(position));
  }

  static String placeName(int position) {
    return "docs[" + position + "]";
  }

  @Override
  public void add(JsonParser parser, long position, long origin) {
    this.position = (int) position;
    this.origin = origin;
    sourceOffset = Block.NO_SOURCE;
    Document document = JsonDocuments.read(parser, this::source);
    block.add(
        document.routing() == null ? document.withRouting(defaultRouting) : document,
        Rows.Write.INDEX,
        target,
        this.position,
        sourceOffset);
    if (sourceOffset == Block.NO_SOURCE && block.firstWithoutSource < 0) {
      block.firstWithoutSource = this.position;
    }
  }

  private void source(JsonParser parser) {
    sourceOffset = origin + parser.currentTokenLocation().getByteOffset();
    block.parser.source(parser);
  }

  @Override
  public Block finish() {
    return block;
  }
}
