package dev.shardoracle.aggregation;

import java.util.List;

/** Stands between every merge, nested ones included, and the aggregation that performs it. */
public interface MergeDecorator {
  MergeDecorator NONE = new MergeDecorator() {};

  default <P> P merge(Aggregation<P> aggregation, List<P> inputs, Merging merging) {
    return aggregation.merge(inputs, merging);
  }
}
