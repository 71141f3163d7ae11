package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.refusal.Code;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A histogram's {@code extended_bounds} or {@code hard_bounds}. An absent end is open. */
public record Bounds<T extends Comparable<T>>(@Nullable T min, @Nullable T max) {
  public static <T extends Comparable<T>> Bounds<T> open() {
    return new Bounds<>(null, null);
  }

  Bounds<T> map(UnaryOperator<T> change) {
    return new Bounds<>(
        min == null ? null : change.apply(min), max == null ? null : change.apply(max));
  }

  /** Refuses extended bounds that reach past these hard ones, as the cluster does. */
  void requireAround(Bounds<T> extended) {
    if (isAbove(min, extended.min) || isAbove(extended.max, max)) {
      throw Code.INVALID_VALUE.refuse(
          "extended_bounds [%s, %s] reach past hard_bounds [%s, %s]. Keep them inside.",
          extended.min, extended.max, min, max);
    }
  }

  public boolean isBackwards() {
    return isAbove(min, max);
  }

  private boolean isAbove(@Nullable T left, @Nullable T right) {
    return left != null && right != null && left.compareTo(right) > 0;
  }
}
