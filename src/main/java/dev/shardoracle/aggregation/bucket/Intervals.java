package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Result;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.index.ValueFormat;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Limit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.apache.lucene.util.CollectionUtil;
import org.jspecify.annotations.Nullable;

/**
 * What the two histograms share. Shards send every bucket that has documents, and only the final
 * merge filters, fills gaps and orders. The identity has no buckets; the all-empty answer has those
 * of {@code extended_bounds}.
 */
public abstract class Intervals extends Bucketing {
  /** The options that shape the final answer. */
  public record Layout(long minDocCount, Order order, boolean keyed) {}

  /**
   * The keys that a filled histogram has.
   *
   * @param first the key to start from even if no document is there
   * @param last the highest key to fill up to
   */
  record Filling(@Nullable Long first, @Nullable Long last, LongUnaryOperator next) {}

  final Source source;
  private final Layout layout;

  Intervals(String type, Source source, Layout layout, Aggregations subs) {
    super(type, subs);
    this.source = source;
    this.layout = layout;
  }

  /** {@code collected} is that of the first partial in the merge. */
  abstract Filling filling(boolean collected);

  abstract Number number(long key);

  @Override
  public final long minDocCount() {
    return layout.minDocCount();
  }

  @Override
  public final Buckets identity() {
    return Buckets.NONE;
  }

  @Override
  public final Buckets collect(Documents documents) {
    List<Bucket> buckets = collectAll(documents);
    // The cluster's own unstable sort, since -0.0 and 0.0 make two buckets with one key.
    CollectionUtil.introSort(buckets, Comparator.comparingLong(Bucket::key));
    return new Buckets(buckets);
  }

  @Override
  public final Buckets merge(List<Buckets> partials, Merging merging) {
    List<Bucket> merged = new ArrayList<>();
    KeyMerge.run(partials, false, (number, same, inputs) -> merged.add(combine(same, 0, merging)));
    Buckets result = new Buckets(merged, 0, 0, partials.get(0).collected());
    return merging.phase() == Merging.Phase.FINAL ? conclude(result, merging) : result;
  }

  @Override
  public final Result exact(Documents documents, List<Buckets> given) {
    Allowance allowance = documents.scope().allowance();
    Merging merging = new Merging(Merging.Phase.FINAL, MergeDecorator.NONE, allowance);
    return finish(conclude(collect(documents), merging));
  }

  private Buckets conclude(Buckets merged, Merging merging) {
    List<Bucket> kept =
        minDocCount() == 0
            ? filled(merged, merging)
            : merged.list().stream().filter(bucket -> bucket.count() >= minDocCount()).toList();
    Order order = layout.order();
    boolean ordered = kept.size() < 2 || order.equals(Order.KEY_ASCENDING);
    return merged.withList(ordered ? kept : order.afterComparing(order.best(kept, kept.size())));
  }

  private List<Bucket> filled(Buckets merged, Merging merging) {
    Filling filling = filling(merged.collected());
    Partials empty = subs().merge(List.of(subs().identity()), merging);
    List<Bucket> filled = new ArrayList<>();
    LongConsumer addEmpty =
        key -> {
          merging.allowance().budget().require(Limit.BUCKETS, filled.size() + 1L, "buckets");
          merging.allowance().take(Bucket.BYTES);
          filled.add(new Bucket(key, 0, 0, empty));
        };
    Long key = filling.first();
    for (Bucket bucket : merged.list()) {
      for (; key != null && key < bucket.key(); key = filling.next().applyAsLong(key)) {
        addEmpty.accept(key);
      }
      filled.add(bucket);
      key = filling.next().applyAsLong(bucket.key());
    }
    Long last = filling.last();
    for (; key != null && last != null && key <= last; key = filling.next().applyAsLong(key)) {
      addEmpty.accept(key);
    }
    return filled;
  }

  @Override
  public final String name(long key) {
    Number number = number(key);
    ValueFormat format = source.format();
    return String.valueOf(
        number instanceof Long whole
            ? format.formatLong(whole)
            : format.formatDouble(number.doubleValue()));
  }

  @Override
  final Map<String, Object> label(long key) {
    Members label = new Members();
    if (!(source.format() instanceof ValueFormat.Raw)) {
      label.put("key_as_string", name(key));
    }
    return label.put("key", number(key)).map();
  }

  @Override
  final Map<String, Object> json(Buckets buckets) {
    return json(buckets, layout.keyed());
  }

  @Override
  public final Order order() {
    return layout.order();
  }
}
