package dev.shardoracle.aggregation.metric;

/**
 * The cluster's sum. The correction is applied by the next addition, even of zero, and is lost when
 * the value is read: so empty shards and batch boundaries both change the last bits.
 */
final class KahanSum {
  private double sum;
  private double correction;

  void add(double value) {
    if (!Double.isFinite(value)) {
      sum += value;
    }
    if (Double.isFinite(sum)) {
      double corrected = value + correction;
      double next = sum + corrected;
      correction = corrected - (next - sum);
      sum = next;
    }
  }

  double value() {
    return sum;
  }
}
