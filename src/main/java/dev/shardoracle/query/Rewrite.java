package dev.shardoracle.query;

import dev.shardoracle.index.Shard;

/** Simplifies a query by what one shard knows before it searches. */
public interface Rewrite {
  /** The cluster's own. */
  Rewrite STANDARD = Folding::apply;

  Query apply(Query query, Shard shard);
}
