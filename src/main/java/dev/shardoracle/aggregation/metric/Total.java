package dev.shardoracle.aggregation.metric;

import java.util.Locale;

/** One running total that a metric's partial may carry, and its identity. */
public enum Total {
  SUM(0),
  COUNT(0),
  MIN(Double.POSITIVE_INFINITY),
  MAX(Double.NEGATIVE_INFINITY),
  SUM_OF_SQUARES(0),
  WEIGHT(0);

  private final double identity;

  Total(double identity) {
    this.identity = identity;
  }

  public double identity() {
    return identity;
  }

  /** Its name in a trace, and in a partial that a request gives directly. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
