package dev.shardoracle.aggregation.metric;

import java.util.function.ToDoubleFunction;

/** A metric's partial. Totals that the metric does not send stay at their identity. */
public record Totals(
    double sum, long count, double min, double max, double sumOfSquares, double weight)
    implements Summary {
  public static final Totals IDENTITY = of(Total::identity);

  public static Totals of(ToDoubleFunction<Total> value) {
    return new Totals(
        value.applyAsDouble(Total.SUM),
        (long) value.applyAsDouble(Total.COUNT),
        value.applyAsDouble(Total.MIN),
        value.applyAsDouble(Total.MAX),
        value.applyAsDouble(Total.SUM_OF_SQUARES),
        value.applyAsDouble(Total.WEIGHT));
  }

  public double get(Total total) {
    return switch (total) {
      case SUM -> sum;
      case COUNT -> (double) count;
      case MIN -> min;
      case MAX -> max;
      case SUM_OF_SQUARES -> sumOfSquares;
      case WEIGHT -> weight;
    };
  }

  public Totals with(Total changed, double value) {
    return of(total -> total == changed ? value : get(total));
  }

  @Override
  public Totals totals() {
    return this;
  }

  @Override
  public double average() {
    return sum / (double) count;
  }

  @Override
  public double weightedAverage() {
    return sum / weight;
  }

  /** The one-pass formula, which cancels badly when the values are large and close together. */
  @Override
  public double variance(boolean sampling) {
    double size = (double) count;
    double variance = (sumOfSquares - sum * sum / size) / (sampling ? size - 1 : size);
    return variance < 0 ? 0 : variance;
  }

  @Override
  public double deviation(boolean sampling) {
    return Math.sqrt(variance(sampling));
  }

  @Override
  public double bound(double sigmas, boolean sampling) {
    return average() + deviation(sampling) * sigmas;
  }
}
