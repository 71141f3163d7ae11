package dev.shardoracle.routing;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Places the documents of one request, each {@code _bulk} row by the index that it names. */
public final class Router {
  private static final int MOST_INDICES = 10_000;

  private final Supplier<Target> standard;
  private final Indices others;
  private final boolean oneIndex;
  private final Map<String, Optional<Target>> named = new ConcurrentHashMap<>();
  private @Nullable Target first;

  /**
   * @param standard the index of documents that name none; it refuses if there is none
   * @param oneIndex whether the answer is about one index, so that rows for another are refused
   */
  public Router(Supplier<Target> standard, Indices others, boolean oneIndex) {
    this.standard = standard;
    this.others = others;
    this.oneIndex = oneIndex;
  }

  /** Refuses a document that cannot be placed, unless it is a {@code _bulk} row. */
  public Placement place(Document document) {
    Document.Action action = document.action();
    if (action == null) {
      return standard.get().place(document);
    }
    Target target = targetOf(action);
    if (target == null) {
      return new Placement.Unplaced(
          document,
          null,
          Code.INDEX_NOT_FOUND.refuse(
              "Index %s is not among those supplied. Paste its metadata too.",
              Refusal.quote(action.index())));
    }
    try {
      return target.place(document);
    } catch (Refusal refusal) {
      if (refusal.code() == Code.INVALID_BULK) {
        throw refusal.at("line " + action.line());
      }
      return new Placement.Unplaced(document, target, refusal);
    }
  }

  /**
   * Places each document as the list is read. Any thread may read it for documents that were placed
   * before, since their indices are then known.
   */
  public List<Placement> place(DocumentBatch batch) {
    int[] hashes = bareIdHashes(batch);
    List<Document> documents = batch.documents();
    if (hashes == null) {
      return new LazyList<>(documents.size(), index -> place(documents.get(index)));
    }
    Target target = standard.get();
    return new LazyList<>(
        documents.size(), index -> Placement.of(documents.get(index), target, hashes[index]));
  }

  /** The hashes that place the batch, if it is all bare ids and the index takes those. */
  public int @Nullable [] bareIdHashes(DocumentBatch batch) {
    return batch.bareIdHashes() != null && standard.get().takesBareIds()
        ? batch.bareIdHashes()
        : null;
  }

  /** The index that a row goes to; null if the request does not supply it. */
  public @Nullable Target targetOf(Document.Action action) {
    try {
      Target target = action.index() == null ? standard.get() : lookUp(action.index());
      if (oneIndex && (target == null || !Objects.equals(target.name(), only().name()))) {
        throw Code.AMBIGUOUS_INDEX.refuse(
            "The row is for index %s, but this answer is about %s alone. Send each index's rows apart.",
            Refusal.quote(action.index()), Refusal.quote(only().name()));
      }
      return target;
    } catch (Refusal refusal) {
      throw refusal.at("line " + action.line());
    }
  }

  private Target only() {
    if (first == null) {
      first = standard.get();
    }
    return first;
  }

  private @Nullable Target lookUp(String name) {
    if (named.size() > MOST_INDICES) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "The body names over %d indices. Send fewer at a time.", MOST_INDICES);
    }
    return named
        .computeIfAbsent(name, absent -> Optional.ofNullable(others.find(name)))
        .orElse(null);
  }
}
