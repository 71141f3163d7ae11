package dev.shardoracle.routing;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A few thousand documents. A batch of bare ids also carries their hashes, and may make a {@link
 * Document} only for a caller that asks, since an object for each id would cost more than its hash.
 */
public final class DocumentBatch {
  private final List<Document> documents;
  private final int @Nullable [] bareIdHashes;

  private DocumentBatch(List<Document> documents, int @Nullable [] bareIdHashes) {
    this.documents = documents;
    this.bareIdHashes = bareIdHashes;
  }

  public static DocumentBatch of(List<Document> documents) {
    return new DocumentBatch(documents, null);
  }

  /** The same, with hashes if all are bare ids. Call it on the thread that parsed them. */
  public static DocumentBatch hashed(List<Document> documents) {
    int[] hashes = new int[documents.size()];
    for (int index = 0; index < hashes.length; index++) {
      Document document = documents.get(index);
      if (!document.isBareId()) {
        return of(documents);
      }
      hashes[index] = RoutingHash.of(requireNonNull(document.id()));
    }
    return new DocumentBatch(documents, hashes);
  }

  /** Valid ids with nothing else. {@code hashes} may be longer than {@code size}. */
  public static DocumentBatch ofBareIds(int size, int[] hashes, IntFunction<String> ids) {
    return new DocumentBatch(
        new LazyList<>(size, index -> Document.of(ids.apply(index), null)), hashes);
  }

  /** Changes each document as it is asked for, so that the batch takes no more memory. */
  public DocumentBatch map(UnaryOperator<Document> change) {
    return of(new LazyList<>(size(), index -> change.apply(documents.get(index))));
  }

  public List<Document> documents() {
    return documents;
  }

  public int size() {
    return documents.size();
  }

  /** The hash of each id, or null unless the batch is all bare ids. */
  public int @Nullable [] bareIdHashes() {
    return bareIdHashes;
  }
}
