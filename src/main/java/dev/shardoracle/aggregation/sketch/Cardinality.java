package dev.shardoracle.aggregation.sketch;

import com.carrotsearch.hppc.BitMixer;
import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Result;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import dev.shardoracle.refusal.Allowance;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** {@code cardinality}. Its identity is the empty sketch; all empty, it is 0. */
public final class Cardinality implements Aggregation<HyperLogLog> {
  /** The cluster treats any larger {@code precision_threshold} as this one. */
  private static final int HIGHEST_THRESHOLD = 40_000;

  public static final int DEFAULT_THRESHOLD = 3_000;

  private final Source source;
  private final int precision;

  public Cardinality(Source source, long threshold) {
    this.source = source;
    this.precision = HyperLogLog.precisionFor(threshold);
  }

  @Override
  public String type() {
    return "cardinality";
  }

  @Override
  public Accuracy accuracy() {
    return Accuracy.SKETCH;
  }

  @Override
  public HyperLogLog identity() {
    return new HyperLogLog(precision);
  }

  @Override
  public boolean isIdentity(HyperLogLog partial) {
    return partial.estimate() == 0;
  }

  @Override
  public HyperLogLog collect(Documents documents) {
    HyperLogLog sketch = identity();
    Values values = source.values(documents);
    while (values.next()) {
      for (int at = values.start(); at < values.end(); at++) {
        sketch.add(hash(values.key(at)));
      }
    }
    documents.scope().allowance().take(sketch.bytes());
    return sketch;
  }

  @Override
  public HyperLogLog merge(List<HyperLogLog> partials, Merging merging) {
    HyperLogLog merged = identity();
    partials.forEach(merged::addAll);
    merging.allowance().take(merged.bytes());
    return merged;
  }

  @Override
  public Result finish(HyperLogLog partial) {
    return new Count(partial.estimate());
  }

  @Override
  public Result exact(Documents documents, List<HyperLogLog> given) {
    try (Allowance scratch = documents.scope().scratch()) {
      return new Count(source.values(documents).distinctKeys(scratch).length);
    }
  }

  /** Even the finest sketch may be off, since hashes collide, so it is tried. */
  @Override
  public Map<String, Object> exactSettings(Documents documents) {
    Result finest = finish(new Cardinality(source, HIGHEST_THRESHOLD).collect(documents));
    return finest.equals(exact(documents, List.of()))
        ? Map.of("precision_threshold", HIGHEST_THRESHOLD)
        : Map.of();
  }

  @Override
  public Map<String, Object> describe(HyperLogLog partial, int buckets) {
    return new Members()
        .put("estimate", partial.estimate())
        .put("precision", precision)
        .put("form", partial.isSparse() ? "hashes" : "registers")
        .map();
  }

  @Override
  public boolean hasValue(@Nullable String key) {
    return key == null || key.equals("value");
  }

  private long hash(long key) {
    return switch (source.kind()) {
      case WHOLE -> BitMixer.mix64(key);
      case FLOATING -> BitMixer.mix64(Double.doubleToLongBits(source.number(key)));
      case KEYWORD -> {
        BytesRef text = source.keyword(key);
        yield MurmurHash3.hash128x64(text.bytes, text.offset, text.length, 0)[0];
      }
    };
  }

  private record Count(long count) implements Result {
    @Override
    public Map<String, Object> json() {
      return Map.of("value", count);
    }

    @Override
    public double value(@Nullable String key) {
      return (double) count;
    }
  }
}
