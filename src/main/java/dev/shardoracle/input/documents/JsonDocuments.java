package dev.shardoracle.input.documents;

import dev.shardoracle.input.DistinctKeys;
import dev.shardoracle.input.JsonArray;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.DocumentStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the array {@code docs}. Ids are taken exactly as given: a number keeps its spelling. */
public record JsonDocuments(JsonArray array) implements DocumentStream {
  private static final List<String> NAMES =
      List.of("id", "routing", "weight", "observed_shard", "source");

  @Override
  public void forEachBatch(Consumer<DocumentBatch> consumer) {
    array.readRuns(Run::new, consumer);
  }

  private static final class Run implements JsonArray.Elements<DocumentBatch> {
    private final List<Document> documents = new ArrayList<>();
    private final DistinctKeys keys = new DistinctKeys();

    @Override
    public void add(JsonParser parser, long position, long origin) {
      documents.add(
          DocumentFields.requireKey(
              read(parser, source -> keys.skip(source, source.currentToken()))));
    }

    @Override
    public DocumentBatch finish() {
      return DocumentBatch.hashed(documents);
    }
  }

  /**
   * Reads the document on whose first token the parser stands. If it has a source, {@code source}
   * gets the parser on that value's first token, and leaves it on the last.
   */
  public static Document read(JsonParser parser, Consumer<JsonParser> source) {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      return Document.of(scalar(parser, "The document"), null).checked();
    }
    String id = null;
    String routing = null;
    String weight = null;
    String observedShard = null;
    int seen = 0;
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      seen = DistinctKeys.withNew(seen, NAMES, name);
      parser.nextToken();
      switch (name) {
        case "id" -> id = scalar(parser, name);
        case "routing" -> routing = scalar(parser, name);
        case "weight" -> weight = scalar(parser, name);
        case "observed_shard" -> observedShard = scalar(parser, name);
        case "source" -> source.accept(parser);
        default -> throw Names.unknown("field", name, NAMES);
      }
    }
    return DocumentFields.document(id, routing, weight, observedShard);
  }

  /** The literal text of a string, number or boolean; null for null. */
  static @Nullable String scalar(JsonParser parser, String name) {
    JsonToken token = parser.currentToken();
    if (token.isStructStart()) {
      throw Code.INVALID_VALUE.refuse(
          "%s is %s. Give a single value.",
          name, token == JsonToken.START_ARRAY ? "an array" : "an object");
    }
    return token == JsonToken.VALUE_NULL ? null : parser.getString();
  }
}
