package dev.shardoracle.search;

import java.util.List;

/** The hits of a shard, or of a merge of some. */
public record TopHits(long total) {
  public static TopHits merge(List<TopHits> inputs, Page page) {
    return new TopHits(inputs.stream().mapToLong(TopHits::total).sum());
  }
}
