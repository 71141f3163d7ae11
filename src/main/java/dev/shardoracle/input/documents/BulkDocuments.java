package dev.shardoracle.input.documents;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.index.Mapping;
import dev.shardoracle.input.Body;
import dev.shardoracle.input.DistinctKeys;
import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Verb;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A {@code _bulk} body as a dry run: its sources are checked, but not against a mapping. */
public record BulkDocuments(
    Body body, @Nullable String defaultRouting, Budget budget, Warnings warnings)
    implements DocumentStream {
  private static final List<String> UPDATE_KEYS =
      List.of(
          "doc",
          "script",
          "upsert",
          "doc_as_upsert",
          "scripted_upsert",
          "detect_noop",
          "_source",
          "if_seq_no",
          "if_primary_term");

  @Override
  public void forEachBatch(Consumer<DocumentBatch> consumer) {
    AtomicLong rows = new AtomicLong();
    BulkReader.read(
        body,
        defaultRouting,
        budget,
        warnings,
        Checked::new,
        consumer.andThen(batch -> rows.addAndGet(batch.size())));
    if (rows.get() == 0) {
      throw Code.INVALID_BULK.refuse(
          "The _bulk body has no whole action, so the cluster refuses it. Give an action and its source.");
    }
  }

  private static final class Checked implements BulkReader.Rows<DocumentBatch> {
    private final DistinctKeys keys = new DistinctKeys();
    private final List<Document> documents = new ArrayList<>();

    @Override
    public void add(Document document, BulkLine source) {
      Verb verb = requireNonNull(document.action()).verb();
      if (verb == Verb.UPDATE) {
        checkUpdate(source);
      }
      Refusal failure = verb.writesWhole() ? sourceFailure(source, keys) : null;
      documents.add(failure == null ? document : document.failed(failure));
    }

    @Override
    public DocumentBatch finish() {
      return DocumentBatch.of(documents);
    }
  }

  /** The cluster parses an update before it routes anything, so a bad one fails the whole body. */
  private static void checkUpdate(BulkLine line) {
    Set<String> keys = new HashSet<>();
    Set<String> seen = new HashSet<>();
    JsonParser source = line.parser();
    if (!line.isBlank() && source.nextToken() == JsonToken.START_OBJECT) {
      for (String key = source.nextName(); key != null; key = source.nextName()) {
        if (!UPDATE_KEYS.contains(key)) {
          throw Names.unknown("update key", key, UPDATE_KEYS);
        }
        if (!seen.add(key)) {
          throw DistinctKeys.duplicate(key);
        }
        JsonToken value = source.nextToken();
        if ((key.equals("doc") || key.equals("upsert")) && value != JsonToken.START_OBJECT) {
          throw Code.INVALID_BULK.refuse(
              "The update's %s is %s. Give an object.", key, Refusal.quote(source.getString()));
        }
        if (value != JsonToken.VALUE_FALSE) {
          keys.add(key);
        }
        new DistinctKeys().skip(source, value);
      }
      line.isSpent();
    }
    if (keys.contains("doc") == keys.contains("script")
        || (keys.contains("doc_as_upsert") && !keys.contains("doc"))) {
      throw Code.INVALID_BULK.refuse(
          "An update needs either doc or script, and doc_as_upsert needs doc, or the cluster refuses the whole body. Give one of them.");
    }
  }

  private static @Nullable Refusal sourceFailure(BulkLine line, DistinctKeys keys) {
    try {
      JsonParser source = line.parser();
      if (line.isBlank() || source.nextToken() != JsonToken.START_OBJECT) {
        return Code.INVALID_DOCUMENT.refuse(
            "The source is not a JSON object, so the cluster fails this row.");
      }
      keys.skipLike(source, BulkDocuments::requireOwnName);
      return line.isSpent()
          ? null
          : Code.INVALID_DOCUMENT.refuse(
              "More follows the source on its line, so the cluster fails this row.");
    } catch (JacksonException error) {
      return Json.malformedHere(error).at("source");
    } catch (Refusal refusal) {
      return refusal.inSource();
    }
  }

  private static void requireOwnName(String field) {
    if (field.isEmpty() || field.contains(".")) {
      Mapping.steps(field);
    }
    if (field.startsWith("_") && Mapping.METADATA.contains(field)) {
      throw Code.INVALID_DOCUMENT.refuse(
          "The source holds [%s], so the cluster fails this row. Metadata belongs on the action line.",
          field);
    }
  }
}
