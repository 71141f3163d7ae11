package dev.shardoracle.routing.distribution;

import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Shares;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;

/**
 * Whether the hash itself favours some shards. It is judged on distinct routing values, since the
 * documents of one value move together and would make any spread look significant.
 *
 * @param distinctValues how many there are, estimated if {@code sampled}
 * @param pValue how often fair hashing would spread them at least this unevenly
 */
public record Skew(long distinctValues, boolean sampled, double pValue, boolean moreThanChance) {
  private static final double SIGNIFICANT = 0.001;

  /** Below this many expected values on a shard, the chi-squared approximation does not hold. */
  private static final double FEWEST_EXPECTED = 5;

  static Skew of(DistinctSample sample, Geometry geometry) {
    int[] hashes = sample.hashes();
    double[] shares = Shares.of(geometry);
    int[] counts = new int[shares.length];
    for (int hash : hashes) {
      counts[geometry.shardOf(hash)]++;
    }
    int[] owners = IntStream.range(0, shares.length).filter(shard -> shares[shard] > 0).toArray();
    double chiSquared = 0;
    boolean enough = true;
    for (int shard : owners) {
      double expected = hashes.length * shares[shard];
      enough &= expected >= FEWEST_EXPECTED;
      chiSquared += Math.pow(counts[shard] - expected, 2) / expected;
    }
    double pValue = 1;
    if (owners.length > 1 && enough) {
      pValue = Gamma.regularizedGammaQ((owners.length - 1) / 2.0, chiSquared / 2);
    } else if (owners.length > 1) {
      // The exact binomial tail of the least likely shard, times the shards that could have been
      // it.
      for (int shard : owners) {
        if (counts[shard] > 0) {
          pValue =
              Math.min(
                  pValue,
                  owners.length
                      * Beta.regularizedBeta(
                          shares[shard], counts[shard], hashes.length - counts[shard] + 1.0));
        }
      }
    }
    return new Skew(sample.estimate(), sample.isPartial(), pValue, pValue < SIGNIFICANT);
  }
}
