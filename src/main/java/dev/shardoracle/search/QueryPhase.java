package dev.shardoracle.search;

import dev.shardoracle.index.Index;
import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Matching;
import dev.shardoracle.refusal.Budget;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.FixedBitSet;

/** Decides what each shard is asked, and finds its matches. */
public final class QueryPhase {
  private QueryPhase() {}

  /** Every shard, in the order in which they are asked. */
  public static List<ShardQuery> run(Index index, SearchRequest request, Budget budget) {
    List<ShardQuery> queries = new ArrayList<>();
    for (Shard shard : index.shards()) {
      ShardQuery.Outcome outcome =
          switch (shard.state()) {
            case DOCUMENTS, PARTIALS -> ShardQuery.Outcome.SEARCHED;
            case SKIPPED -> ShardQuery.Outcome.SKIPPED;
            case FAILED -> ShardQuery.Outcome.FAILED;
          };
      FixedBitSet matches = Matching.documents(request.query(), shard, budget);
      TopHits hits = new TopHits(matches.cardinality());
      queries.add(
          new ShardQuery(
              shard, queries.size(), outcome, "as given", request.query(), matches, hits));
    }
    return queries;
  }
}
