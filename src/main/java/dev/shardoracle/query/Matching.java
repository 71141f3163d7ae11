package dev.shardoracle.query;

import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Budget;
import java.util.List;
import org.apache.lucene.util.FixedBitSet;

/** Runs a query on a shard. */
public final class Matching {
  private Matching() {}

  /** The live documents that match, in a set of the caller's own. */
  public static FixedBitSet documents(Query query, Shard shard, Budget budget) {
    budget.checkTime();
    if (query instanceof Query.Leaf leaf) {
      FixedBitSet found = LeafMatching.documents(leaf, shard);
      found.and(shard.live());
      return found;
    }
    if (query instanceof Query.Bool bool) {
      return combine(bool, shard, budget);
    }
    if (query instanceof Query.MatchNone) {
      return new FixedBitSet(shard.size());
    }
    return query instanceof Query.MatchAll
        ? shard.live().clone()
        : documents(query.children().get(0), shard, budget);
  }

  /** Refuses a query that does not suit the mapping, even where no shard would get to run it. */
  public static void check(Query query, Mapping mapping, Budget budget) {
    documents(query, Shard.empty(0, Shard.State.DOCUMENTS, mapping), budget);
  }

  private static FixedBitSet combine(Query.Bool bool, Shard shard, Budget budget) {
    int needed = bool.shouldNeeded();
    // Two sets at each level of nesting, and perhaps a count for each document.
    long scratch = shard.size() / 4 + (needed > 1 ? (long) shard.size() * Short.BYTES : 0);
    budget.reserve(scratch);
    FixedBitSet found = atLeast(needed, bool.should(), shard, budget);
    bool.must().forEach(clause -> found.and(documents(clause, shard, budget)));
    bool.filter().forEach(clause -> found.and(documents(clause, shard, budget)));
    bool.mustNot().forEach(clause -> found.andNot(documents(clause, shard, budget)));
    budget.release(scratch);
    return found;
  }

  private static FixedBitSet atLeast(int needed, List<Query> clauses, Shard shard, Budget budget) {
    FixedBitSet found = needed == 0 ? shard.live().clone() : new FixedBitSet(shard.size());
    short[] counts = new short[needed > 1 ? shard.size() : 0];
    for (Query clause : clauses) {
      FixedBitSet matches = documents(clause, shard, budget);
      if (needed <= 1) {
        found.or(matches);
      }
      for (int doc = 0; doc < counts.length; doc++) {
        if (matches.get(doc) && ++counts[doc] == needed) {
          found.set(doc);
        }
      }
    }
    return found;
  }
}
