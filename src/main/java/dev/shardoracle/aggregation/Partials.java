package dev.shardoracle.aggregation;

import java.util.ArrayList;
import java.util.List;

/**
 * One result for each of some {@link Aggregations}, by position. Inside an exact answer they are
 * {@link Result}s already.
 */
public record Partials(List<Object> values) {
  public static final Partials NONE = new Partials(List.of());

  /** The same, with one replaced. */
  public Partials with(int position, Object value) {
    List<Object> changed = new ArrayList<>(values);
    changed.set(position, value);
    return new Partials(changed);
  }
}
