package dev.shardoracle.search;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which hits a search asks for.
 *
 * @param sort empty for the order of scores
 * @param countUpTo how far hits are counted, or {@link #UNCOUNTED}
 * @param source null if hits come without their source
 * @param queried whether the request has a query, if only {@code match_all}
 */
public record Page(
    int from,
    int size,
    List<SortKey> sort,
    int countUpTo,
    @Nullable SourceFilter source,
    boolean queried) {
  public static final int UNCOUNTED = -1;
  public static final int COUNT_ALL = Integer.MAX_VALUE;

  /** The cluster's default for both {@code track_total_hits} and {@code max_result_window}. */
  public static final int WINDOW = 10_000;

  /** Adds the fields that must be loaded. */
  public void addFields(Set<String> fields) {
    sort.stream()
        .map(SortKey::field)
        .filter(field -> !field.equals(SortKey.DOC))
        .forEach(fields::add);
  }

  /** Whether any hit is wanted. */
  public boolean fetches() {
    return size > 0;
  }

  /** Whether the page allows an {@link Approximation}. */
  boolean approximable() {
    return queried
        && fetches()
        && countUpTo != COUNT_ALL
        && sort.size() <= 1
        && sort.stream().allMatch(key -> key.givenMissing() == null);
  }

  /** How many hits each shard must send, since any one could fill the page and all before it. */
  public int depth() {
    return fetches() ? from + size : 0;
  }
}
