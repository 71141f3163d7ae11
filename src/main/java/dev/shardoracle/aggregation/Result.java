package dev.shardoracle.aggregation;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A finished aggregation. It cannot be merged again. */
public interface Result {
  /** In the cluster's shape, as plain maps and lists. A double may be infinite or NaN. */
  Map<String, Object> json();

  /** A value by which buckets are ordered, for a key that {@link Aggregation#hasValue} accepts. */
  double value(@Nullable String key);
}
