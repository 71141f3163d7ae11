package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Partials;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Buckets that the request lists. Every partial has them all, keyed by position, so the identity
 * and the all-empty answer are those buckets with no documents.
 */
public abstract class FixedBuckets extends Bucketing {
  private final int size;
  private final Buckets identity;

  FixedBuckets(String type, int size, Aggregations subs) {
    super(type, subs);
    this.size = size;
    Partials inside = subs.identity();
    this.identity =
        Buckets.NONE.withList(
            IntStream.range(0, size)
                .mapToObj(position -> new Bucket(position, 0, 0, inside))
                .toList());
  }

  /** Adds each document to the groups, which exist already. */
  abstract void fill(Documents documents, Groups groups);

  @Override
  final void assign(Documents documents, Groups groups) {
    for (int position = 0; position < size; position++) {
      groups.declare(position);
    }
    fill(documents, groups);
  }

  @Override
  final boolean hasOneBucket() {
    return size == 1;
  }

  @Override
  Map<String, Object> label(long key) {
    return Map.of();
  }

  @Override
  public final Buckets identity() {
    return identity;
  }

  @Override
  public Buckets collect(Documents documents) {
    return new Buckets(collectAll(documents));
  }

  @Override
  public final Buckets merge(List<Buckets> partials, Merging merging) {
    List<Bucket> merged = new ArrayList<>(size);
    for (int position = 0; position < size; position++) {
      List<Bucket> same = new ArrayList<>(partials.size());
      for (Buckets partial : partials) {
        same.add(partial.list().get(position));
      }
      merged.add(combine(same, 0, merging));
    }
    return new Buckets(merged);
  }
}
