package dev.shardoracle.input.data;

import dev.shardoracle.index.Rows.Write;
import dev.shardoracle.input.JsonBody;
import dev.shardoracle.input.documents.JsonDocuments;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Target;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the array {@code docs}, whose documents the routing core places. */
final class DocsReader {
  private final Loader loader;
  private final JsonBody json;
  private Block block;
  private int position;
  private long sourceOffset;

  DocsReader(Loader loader, JsonBody json) {
    this.loader = loader;
    this.json = json;
    block = new Block(loader.plan, this::place);
  }

  static String placeName(int position) {
    return "docs[" + position + "]";
  }

  void read(Target target, @Nullable String defaultRouting, Warnings warnings) {
    json.stream(
        "docs",
        parser -> {
          for (; parser.nextToken() != JsonToken.END_ARRAY; position++) {
            try {
              sourceOffset = Block.NO_SOURCE;
              Document document = JsonDocuments.read(parser, this::source);
              block.add(
                  document.routing() == null ? document.withRouting(defaultRouting) : document,
                  Write.INDEX,
                  target,
                  position,
                  sourceOffset);
            } catch (Refusal refusal) {
              throw refusal.at(place());
            }
            if (sourceOffset == Block.NO_SOURCE) {
              warnings.add(
                  "no_source",
                  "%s has no source, and counts as a document without fields.",
                  place());
            }
            block = loader.roll(block, this::place);
          }
        });
    loader.add(block);
  }

  private void source(JsonParser parser) {
    sourceOffset = json.offsetOf("docs") + parser.currentTokenLocation().getByteOffset();
    block.parser.source(parser);
  }

  private String place() {
    return placeName(position);
  }
}
