package dev.shardoracle.aggregation.metric;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * The exact twin of {@link Totals}: each statistic is rounded once, at the end. A sum is null if it
 * met an infinity or a NaN, and then floating-point arithmetic already has the true answer.
 */
record ExactTotals(
    Totals totals,
    @Nullable BigDecimal sum,
    @Nullable BigDecimal sumOfSquares,
    @Nullable BigDecimal weight)
    implements Summary {
  /** Digits kept beyond those of the operands, which is far past a double's 17. */
  private static final int GUARD_DIGITS = 60;

  private static final MathContext ROOTS = new MathContext(GUARD_DIGITS);

  @Override
  public double average() {
    return sum == null || totals.count() == 0
        ? totals.average()
        : divide(sum, BigDecimal.valueOf(totals.count())).doubleValue();
  }

  @Override
  public double weightedAverage() {
    return sum == null || weight == null || weight.signum() == 0
        ? totals.weightedAverage()
        : divide(sum, weight).doubleValue();
  }

  @Override
  public double variance(boolean sampling) {
    BigDecimal variance = exactVariance(sampling);
    return variance == null ? Double.NaN : variance.doubleValue();
  }

  @Override
  public double deviation(boolean sampling) {
    BigDecimal variance = exactVariance(sampling);
    return variance == null ? Double.NaN : root(variance).doubleValue();
  }

  @Override
  public double bound(double sigmas, boolean sampling) {
    BigDecimal variance = exactVariance(sampling);
    if (variance == null || sum == null) {
      return Double.NaN;
    }
    return divide(sum, BigDecimal.valueOf(totals.count()))
        .add(root(variance).multiply(new BigDecimal(sigmas)))
        .doubleValue();
  }

  private @Nullable BigDecimal exactVariance(boolean sampling) {
    long freedom = totals.count() - (sampling ? 1 : 0);
    if (sum == null || sumOfSquares == null || freedom <= 0) {
      return null;
    }
    BigDecimal count = BigDecimal.valueOf(totals.count());
    // Only partials given directly, and already rounded, can make this negative.
    BigDecimal spread = sumOfSquares.multiply(count).subtract(sum.pow(2)).max(BigDecimal.ZERO);
    return divide(spread, count.multiply(BigDecimal.valueOf(freedom)));
  }

  private static BigDecimal root(BigDecimal square) {
    return square.round(ROOTS).sqrt(ROOTS);
  }

  private static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
    return dividend.divide(divisor, new MathContext(dividend.precision() + GUARD_DIGITS));
  }
}
