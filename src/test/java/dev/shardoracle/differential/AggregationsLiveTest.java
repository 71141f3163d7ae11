package dev.shardoracle.differential;

import dev.shardoracle.testing.LiveNode;
import org.junit.jupiter.api.Test;

class AggregationsLiveTest {
  @Test
  void randomAggregationsEqualTheNode() {
    boolean modern = LiveNode.isAtLeast(3, 0);
    new Differential(Differential::totals)
        .run(
            300,
            Corpus::random,
            (dice, corpus) -> new RandomAggregations(dice, corpus, modern).search());
  }
}
