package dev.shardoracle.query;

import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import org.apache.lucene.util.FixedBitSet;

/** Runs a query on a shard. */
public final class Matching {
  private Matching() {}

  /** The live documents that match, in a set of the caller's own. */
  public static FixedBitSet documents(Query query, Shard shard, Budget budget) {
    budget.checkTime();
    if (query instanceof Query.MatchAll) {
      return shard.live().clone();
    }
    if (query instanceof Query.MatchNone) {
      return new FixedBitSet(shard.size());
    }
    throw Code.UNSUPPORTED.refuse("Only match_all and match_none are modelled. Remove the query.");
  }
}
