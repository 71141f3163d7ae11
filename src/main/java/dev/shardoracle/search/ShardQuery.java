package dev.shardoracle.search;

import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Query;
import org.apache.lucene.util.FixedBitSet;

/**
 * What became of one shard in the query phase.
 *
 * @param position its place in the order of asking: the cluster's shard index; -1 if it was skipped
 * @param reason why it had this outcome, as a sentence
 * @param matches the live documents that match; none unless it was searched
 */
public record ShardQuery(
    Shard shard,
    int position,
    Outcome outcome,
    String reason,
    Query rewritten,
    FixedBitSet matches,
    TopHits hits) {
  /** Only a shard that was searched takes a place in a batch. */
  public enum Outcome {
    SEARCHED,
    NULL,
    SKIPPED,
    FAILED
  }

  static ShardQuery absent(
      Shard shard, int position, Outcome outcome, String reason, Query rewritten) {
    return new ShardQuery(
        shard, position, outcome, reason, rewritten, new FixedBitSet(0), TopHits.NONE);
  }
}
