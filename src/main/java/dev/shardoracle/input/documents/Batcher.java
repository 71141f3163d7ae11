package dev.shardoracle.input.documents;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers documents that are read one at a time into batches of bounded size. */
final class Batcher {
  private static final int BATCH_CHARACTERS = 64 << 10;
  private static final int CHARACTERS_A_DOCUMENT = 48;

  private final Consumer<DocumentBatch> consumer;
  private final Budget budget;
  private List<Document> documents = new ArrayList<>();
  private int characters;

  Batcher(Consumer<DocumentBatch> consumer, Budget budget) {
    this.consumer = consumer;
    this.budget = budget;
  }

  void add(Document document) {
    documents.add(document);
    characters += CHARACTERS_A_DOCUMENT + length(document.id()) + length(document.routing());
    if (characters > BATCH_CHARACTERS) {
      flush();
    }
  }

  void flush() {
    budget.checkTime();
    consumer.accept(DocumentBatch.of(documents));
    documents = new ArrayList<>();
    characters = 0;
  }

  private static int length(@Nullable String text) {
    return text == null ? 0 : text.length();
  }
}
