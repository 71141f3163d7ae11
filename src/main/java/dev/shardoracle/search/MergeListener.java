package dev.shardoracle.search;

import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Partials;

/** Watches the coordinator. What it is shown may be dropped afterwards, so keep only a summary. */
public interface MergeListener {
  MergeListener NONE = (step, phase, partials, hits) -> {};

  void merged(Step step, Merging.Phase phase, Partials partials, TopHits hits);
}
