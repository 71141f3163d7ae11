package dev.shardoracle.cluster;

import dev.shardoracle.routing.distribution.Distribution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an audit found. Each list is cut at {@link #MOST_LISTED}, and its total is not. */
public record Findings(
    List<Misplaced> misplaced,
    long misplacedTotal,
    List<Duplicate> duplicates,
    long duplicatesTotal,
    Distribution distribution) {
  public static final int MOST_LISTED = 1_000;

  /**
   * A document that a GET with its own id and routing does not find.
   *
   * @param shard where it lies
   * @param expectedShard where the GET looks; null if the index refuses a GET without routing
   */
  public record Misplaced(
      String id, @Nullable String routing, int shard, @Nullable Integer expectedShard) {}

  public record Copy(int shard, @Nullable String routing) {}

  /** An id with several copies, on several shards or, after a shrink, on one. */
  public record Duplicate(String id, List<Integer> shards, List<Copy> copies) {
    static Duplicate of(String id, List<Copy> copies) {
      return new Duplicate(id, copies.stream().map(Copy::shard).toList(), copies);
    }
  }
}
