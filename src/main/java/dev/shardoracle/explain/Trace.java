package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.search.ShardQuery;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every partial and every merge of a search. Long lists are cut; their totals are not. */
public record Trace(
    List<ShardEntry> shards,
    int shardsTotal,
    List<MergeEntry> merges,
    int mergesTotal,
    @Nullable Paging paging) {

  /**
   * One shard, in the order in which they were asked.
   *
   * @param query as rewritten there
   * @param identity whether all its partials are identities, which still take a place in a batch
   * @param identities the names of those that are
   */
  public record ShardEntry(
      int shard,
      ShardQuery.Outcome outcome,
      String reason,
      @Nullable Object query,
      long matched,
      @Nullable Integer hitsSent,
      @Nullable Integer hitsFetched,
      @Nullable Boolean identity,
      @Nullable List<String> identities,
      @Nullable Map<String, Object> partials,
      @Nullable List<SliceEntry> slices,
      @Nullable Integer slicesTotal) {}

  /** One slice of a concurrent segment search. Segments are numbered from 0 on their shard. */
  public record SliceEntry(List<Integer> segments, Map<String, Object> partials) {}

  /** One merge on the coordinator, with its inputs in the order in which it takes them. */
  public record MergeEntry(
      int merge,
      Merging.Phase phase,
      List<InputEntry> inputs,
      @Nullable Integer hitsKept,
      boolean identity,
      Map<String, Object> partials) {}

  /** Either a shard or an earlier merge. */
  public record InputEntry(@Nullable Integer shard, @Nullable Integer merge) {}

  /** What a page costs: every shard sends up to {@code from + size} hits, and few are fetched. */
  public record Paging(int from, int size, long hitsSent, int hitsFetched) {}
}
