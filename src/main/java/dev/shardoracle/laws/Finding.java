package dev.shardoracle.laws;

import dev.shardoracle.index.Shard;
import dev.shardoracle.search.Batching;
import dev.shardoracle.search.SearchRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of trying one law.
 *
 * @param tried which cases, as a sentence
 * @param exhaustive whether they were all of their kind, not a seeded sample
 * @param gap in the counterexample if there is one, else in the user's own data
 */
public record Finding(
    Law law,
    int cases,
    String tried,
    boolean exhaustive,
    Gap gap,
    @Nullable Counterexample counterexample) {
  /** Two searches that the law says must agree, and that do not. */
  public record Counterexample(Replay left, Replay right) {
    /** Only a chain of batches is; a tree of merges is not. */
    public boolean isPossibleOnCluster() {
      return left.request().batching() instanceof Batching.Chain
          && right.request().batching() instanceof Batching.Chain;
    }
  }

  /** One search. Its batching names shards by their ids, which need not count from 0. */
  public record Replay(List<Shard> shards, SearchRequest request) {}
}
