package dev.shardoracle.search;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.index.FieldType;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code sort}.
 *
 * @param greatest whether a document with several values sorts by its greatest, not its least
 * @param givenMissing {@link #FIRST}, {@link #LAST}, or a value for documents that have none
 */
public record SortKey(
    String field,
    boolean descending,
    boolean greatest,
    @Nullable Object givenMissing,
    @Nullable FieldType unmappedType) {
  /** The order of documents on their shard. */
  public static final String DOC = "_doc";

  public static final String FIRST = "_first";
  public static final String LAST = "_last";

  Object missing() {
    return requireNonNullElse(givenMissing, LAST);
  }
}
