package dev.shardoracle.aggregation.sketch;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Result;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import dev.shardoracle.refusal.Allowance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * {@code percentiles}, by t-digest as in OpenSearch 3. Its identity is the empty digest; all empty,
 * each percentile is null.
 */
public final class Percentiles implements Aggregation<Digest> {
  /** A digest allocates about 250 bytes for each unit of compression. */
  public static final int HIGHEST_COMPRESSION = 10_000;

  /** A mean and a weight, in lists that grow, and again among the centroids that are sent. */
  private static final int POINT_BYTES = 32;

  private static final int DIGEST_BYTES = 320;

  private final Source source;
  private final List<Double> percents;
  private final double compression;
  private final boolean keyed;

  public Percentiles(Source source, List<Double> percents, double compression, boolean keyed) {
    this.source = source;
    this.percents = percents.stream().sorted().toList();
    this.compression = compression;
    this.keyed = keyed;
  }

  public Source source() {
    return source;
  }

  @Override
  public String type() {
    return "percentiles";
  }

  @Override
  public Accuracy accuracy() {
    return Accuracy.SKETCH;
  }

  @Override
  public Digest identity() {
    return new Digest(compression);
  }

  @Override
  public boolean isIdentity(Digest partial) {
    return partial.points() == 0;
  }

  @Override
  public Digest collect(Documents documents) {
    Allowance allowance = documents.scope().allowance();
    allowance.take(DIGEST_BYTES);
    Digest digest = identity();
    Values values = source.values(documents);
    while (values.next()) {
      allowance.take((long) POINT_BYTES * values.count());
      for (int at = values.start(); at < values.end(); at++) {
        digest.add(values.number(at), 1);
      }
    }
    return digest;
  }

  /** A lone digest is passed through like any metric, but sending it has compressed it. */
  @Override
  public boolean mergesAlone() {
    return true;
  }

  @Override
  public Digest merge(List<Digest> partials, Merging merging) {
    if (partials.size() == 1) {
      Digest lone = partials.get(0);
      return merging.phase() == Merging.Phase.SLICE ? lone : lone.afterSending();
    }
    Digest merged = identity();
    for (Digest partial : partials) {
      merging.allowance().take(DIGEST_BYTES + (long) POINT_BYTES * merged.addAll(partial));
    }
    return merged;
  }

  @Override
  public Digest afterReading(Digest partial) {
    return partial.afterReading();
  }

  @Override
  public Result finish(Digest partial) {
    // Buckets are ordered by the digest as it stands, but it is compressed before it is printed.
    return new Result() {
      @Override
      public Map<String, Object> json() {
        return quantiles(partial.afterSending()).json();
      }

      @Override
      public double value(@Nullable String key) {
        return quantiles(partial).value(key);
      }
    };
  }

  private Quantiles quantiles(Digest digest) {
    return new Quantiles(isIdentity(digest) ? null : digest.replay()::quantile);
  }

  /** The value at that rank, uninterpolated: what a digest gives while it has lost nothing. */
  @Override
  public Result exact(Documents documents, List<Digest> given) {
    try (Allowance scratch = documents.scope().scratch()) {
      LongArrayList keys = source.values(documents).sortedKeys(scratch);
      int size = keys.size();
      documents.scope().allowance().take((long) POINT_BYTES * percents.size());
      return new Quantiles(
          size == 0
              ? null
              : share -> source.number(keys.get(Math.min(size - 1, (int) (share * size)))));
    }
  }

  /** With a compression of three for each value, every value keeps a centroid to itself. */
  @Override
  public Map<String, Object> exactSettings(Documents documents) {
    long lossless = 0;
    for (Values values = source.values(documents); values.next(); ) {
      lossless += 3L * values.count();
    }
    return lossless <= HIGHEST_COMPRESSION
        ? Map.of("tdigest", Map.of("compression", lossless))
        : Map.of();
  }

  @Override
  public Map<String, Object> describe(Digest partial, int buckets) {
    return new Members()
        .put("count", partial.replay().size())
        .put("centroids", partial.sent().points())
        .putAll(finish(partial).json())
        .map();
  }

  @Override
  public boolean hasValue(@Nullable String key) {
    return key != null && key.matches("\\d+(\\.\\d*)?") && percents.contains(Double.valueOf(key));
  }

  private final class Quantiles implements Result {
    private final double @Nullable [] values;

    /** {@code quantile} is null when there are no values. */
    Quantiles(@Nullable DoubleUnaryOperator quantile) {
      this.values =
          quantile == null
              ? null
              : percents.stream().mapToDouble(each -> quantile.applyAsDouble(each / 100)).toArray();
    }

    @Override
    public Map<String, Object> json() {
      Members byPercent = new Members();
      List<Object> list = new ArrayList<>();
      for (int at = 0; at < percents.size(); at++) {
        Double value = values == null ? null : values[at];
        Double percent = percents.get(at);
        byPercent.put(percent.toString(), value, source.format());
        list.add(new Members().put("key", percent).put("value", value, source.format()).map());
      }
      return Map.of("values", keyed ? byPercent.map() : list);
    }

    @Override
    public double value(@Nullable String key) {
      return values == null
          ? Double.NaN
          : values[percents.indexOf(Double.valueOf(requireNonNull(key)))];
    }
  }
}
