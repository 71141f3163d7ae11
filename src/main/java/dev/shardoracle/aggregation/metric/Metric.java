package dev.shardoracle.aggregation.metric;

import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Result;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An aggregation whose partial is a few {@link Total}s. Its identity is theirs. */
public abstract class Metric implements Aggregation<Totals> {
  private static final int EXACT_BYTES = 400;

  final Source source;
  private final String type;
  private final Set<Total> sent;

  Metric(String type, Source source, Total first, Total... others) {
    this.type = type;
    this.source = source;
    this.sent = Collections.unmodifiableSet(EnumSet.of(first, others));
  }

  /** The answer in the cluster's shape, the all-empty one included. */
  abstract Map<String, Object> json(Summary summary);

  abstract double value(Summary summary, @Nullable String key);

  /** The totals that a shard sends. */
  public final Set<Total> sent() {
    return sent;
  }

  @Override
  public final String type() {
    return type;
  }

  @Override
  public final Accuracy accuracy() {
    return sent.contains(Total.SUM) ? Accuracy.ROUNDING : Accuracy.EXACT;
  }

  @Override
  public final Totals identity() {
    return Totals.IDENTITY;
  }

  @Override
  public final Totals collect(Documents documents) {
    Accumulator.Floating accumulator = new Accumulator.Floating();
    accumulate(documents, accumulator);
    Totals all = accumulator.summary();
    return Totals.of(total -> sent.contains(total) ? all.get(total) : total.identity());
  }

  @Override
  public final Totals merge(List<Totals> partials, Merging merging) {
    Accumulator.Floating accumulator = new Accumulator.Floating();
    partials.forEach(accumulator::add);
    return accumulator.summary();
  }

  @Override
  public final Result finish(Totals partial) {
    return new Rendered(this, partial);
  }

  @Override
  public final Result exact(Documents documents, List<Totals> given) {
    documents.scope().allowance().take(EXACT_BYTES);
    Accumulator accumulator = new Accumulator.Exact(sent);
    accumulate(documents, accumulator);
    given.forEach(accumulator::add);
    return new Rendered(this, accumulator.summary());
  }

  @Override
  public final Map<String, Object> describe(Totals partial, int buckets) {
    Members described = new Members();
    for (Total total : sent) {
      described.put(
          total.label(), total == Total.COUNT ? (Object) partial.count() : partial.get(total));
    }
    return described.map();
  }

  @Override
  public boolean hasValue(@Nullable String key) {
    return key == null || key.equals("value");
  }

  void accumulate(Documents documents, Accumulator accumulator) {
    Values values = source.values(documents);
    while (values.next()) {
      for (int at = values.start(); at < values.end(); at++) {
        accumulator.add(values, at);
      }
    }
  }

  /** The answer of a metric with one value. */
  final Map<String, Object> single(@Nullable Double value) {
    return new Members().put("value", value, source.format()).map();
  }

  private record Rendered(Metric metric, Summary summary) implements Result {
    @Override
    public Map<String, Object> json() {
      return metric.json(summary);
    }

    @Override
    public double value(@Nullable String key) {
      return metric.value(summary, key);
    }
  }
}
