package dev.shardoracle.aggregation;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One aggregation, bound to an index.
 *
 * @param <P> its partial result. Partials never change, so one can be merged any number of times.
 */
public interface Aggregation<P> {
  /** Why an answer may differ from the exact one even when it saw every document. */
  enum Accuracy {
    EXACT,
    ROUNDING,
    SKETCH
  }

  /** The name in a request, such as "avg". */
  String type();

  Accuracy accuracy();

  /** The partial of no documents. Merging it alone gives the all-empty answer. */
  P identity();

  /** The partial of one slice, or of one bucket in it. */
  P collect(Documents documents);

  /** Merges one or more partials. Their order matters to the last bit. */
  P merge(List<P> partials, Merging merging);

  Result finish(P partial);

  /** The true answer over the documents of all shards, and the partials that stand for others. */
  Result exact(Documents documents, List<P> given);

  /** A partial as plain maps and lists, with at most {@code buckets} buckets in its top list. */
  Map<String, Object> describe(P partial, int buckets);

  /** For a sketch: options under which it is exact over these documents, or none if none is. */
  default Map<String, Object> exactSettings(Documents documents) {
    return Map.of();
  }

  default boolean isIdentity(P partial) {
    return identity().equals(partial);
  }

  /** Whether the cluster merges a lone partial. It passes a metric's through. */
  default boolean mergesAlone() {
    return false;
  }

  /** Whether buckets can be ordered by this value of the answer; null asks for its only value. */
  boolean hasValue(@Nullable String key);

  /** The partial after the cluster has read a value from it, which flushes a t-digest. */
  default P afterReading(P partial) {
    return partial;
  }

  /** Whether it looks past the query, so that no shard may be skipped or answer null. */
  default boolean visitsAllDocuments() {
    return false;
  }

  /**
   * Whether, when nested, it ends the collection of each segment before it begins. A bucket
   * aggregation that holds nothing else then sees no documents: a bug of the cluster's, which we
   * reproduce.
   */
  default boolean abortsCollection(Scope scope) {
    return false;
  }

  default Aggregations subs() {
    return Aggregations.NONE;
  }
}
