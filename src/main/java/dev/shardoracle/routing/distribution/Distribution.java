package dev.shardoracle.routing.distribution;

import java.util.List;
import java.util.SortedSet;

/**
 * How documents spread over the shards of one geometry.
 *
 * @param shards every shard, ascending
 * @param maxOverMean the fullest shard's documents over the mean; 0 without documents
 * @param heaviest the heaviest routing values first; empty if routing is ignored
 */
public record Distribution(
    Variant variant,
    long total,
    double totalWeight,
    boolean weighted,
    List<Shard> shards,
    double maxOverMean,
    double weightMaxOverMean,
    List<Heavy> heaviest,
    Skew skew) {

  /** A shard this far above the mean is hot. */
  private static final double HOT = 1.5;

  public boolean isHot(double weight) {
    return weight > HOT * totalWeight / shards.size();
  }

  /** A document without a weight weighs 1. */
  public record Shard(int shard, long docs, double weight) {}

  /**
   * One routing value, or a repeated or weighted id.
   *
   * @param share its part of the total weight
   * @param exact false if there were too many values to count each, so that these are lower bounds
   */
  public record Heavy(
      String routing,
      long docs,
      double weight,
      double share,
      SortedSet<Integer> shards,
      boolean exact) {}
}
