package dev.shardoracle.routing;

import java.util.List;
import java.util.function.Consumer;

/** Documents in input order, a batch at a time, on the calling thread. */
@FunctionalInterface
public interface DocumentStream {
  DocumentStream EMPTY = consumer -> {};

  void forEachBatch(Consumer<DocumentBatch> consumer);

  default void forEach(Consumer<Document> consumer) {
    forEachBatch(batch -> batch.documents().forEach(consumer));
  }

  static DocumentStream of(List<Document> documents) {
    return consumer -> consumer.accept(DocumentBatch.of(documents));
  }
}
