package dev.shardoracle.aggregation.sketch;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.tdunning.math.stats.Centroid;
import com.tdunning.math.stats.MergingDigest;
import org.jspecify.annotations.Nullable;

/**
 * A t-digest, kept as the points that were added to it. The library's digest changes whenever it is
 * read and takes 25 KB even when empty, so each use replays the points into a new one.
 */
public final class Digest {
  static {
    // The library asserts that the outer centroids are single values, which merging many equal
    // values breaks. A cluster runs without assertions and answers, so we must too, even under -ea.
    MergingDigest.class
        .getClassLoader()
        .setClassAssertionStatus(MergingDigest.class.getName(), false);
  }

  private final double compression;
  private final DoubleArrayList means;
  private final IntArrayList weights;
  private final boolean read;
  private final boolean compressed;
  private @Nullable Digest sent;

  Digest(double compression) {
    this(compression, new DoubleArrayList(), new IntArrayList(), false, false);
  }

  private Digest(
      double compression,
      DoubleArrayList means,
      IntArrayList weights,
      boolean read,
      boolean compressed) {
    this.compression = compression;
    this.means = means;
    this.weights = weights;
    this.read = read;
    this.compressed = compressed;
  }

  void add(double mean, int weight) {
    means.add(mean);
    weights.add(weight);
  }

  /** Adds the centroids that another digest sends, and tells how many they were. */
  int addAll(Digest other) {
    Digest centroids = other.sent();
    means.addAll(centroids.means);
    weights.addAll(centroids.weights);
    return centroids.points();
  }

  int points() {
    return means.size();
  }

  /** The same points, in a digest whose buffer a look at a quantile has flushed. */
  Digest afterReading() {
    return compressed ? this : new Digest(compression, means, weights, true, false);
  }

  /** The same points, in a digest that has been compressed, as it is whenever it leaves a phase. */
  Digest afterSending() {
    return new Digest(compression, means, weights, read, true);
  }

  /** The centroids that remain when the digest is compressed for a merge. */
  Digest sent() {
    if (sent == null) {
      Digest centroids = new Digest(compression);
      if (points() > 0) {
        for (Centroid centroid : replay().centroids()) {
          centroids.add(centroid.mean(), centroid.count());
        }
      }
      sent = centroids;
    }
    return sent;
  }

  MergingDigest replay() {
    MergingDigest digest = new MergingDigest(compression);
    for (int point = 0; point < points(); point++) {
      digest.add(means.get(point), weights.get(point));
    }
    if (read) {
      digest.quantile(0);
    }
    if (compressed) {
      digest.compress();
    }
    return digest;
  }
}
