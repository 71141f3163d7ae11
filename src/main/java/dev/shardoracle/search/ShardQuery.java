package dev.shardoracle.search;

import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Query;
import org.apache.lucene.util.FixedBitSet;

/**
 * The query phase on one shard.
 *
 * @param position its place in the order in which shards are asked
 * @param reason why it had this outcome, as a phrase for people
 * @param matches empty unless it was searched
 */
public record ShardQuery(
    Shard shard,
    int position,
    Outcome outcome,
    String reason,
    Query rewritten,
    FixedBitSet matches,
    TopHits hits) {

  /** Only a searched shard takes a place in a batch. */
  public enum Outcome {
    SEARCHED,
    NULL,
    SKIPPED,
    FAILED
  }
}
