package dev.shardoracle.aggregation.metric;

/** The statistics of some values, from which every metric renders its answer. */
interface Summary {
  Totals totals();

  double average();

  double weightedAverage();

  double variance(boolean sampling);

  double deviation(boolean sampling);

  /** The average plus so many standard deviations. */
  double bound(double sigmas, boolean sampling);
}
