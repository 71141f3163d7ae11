package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import dev.shardoracle.index.ValueFormat;
import dev.shardoracle.refusal.Allowance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * {@code terms}. Each shard sends only its best {@code shard_size} buckets, so counts can be too
 * low and buckets missing. Its identity, and its all-empty answer, has no buckets and no error.
 * {@link TermsCut} is the shard's side, and {@link TermsMerge} the coordinator's.
 */
public final class TopTerms extends Bucketing {
  private final Source source;
  private final TermsOptions options;

  public TopTerms(Source source, TermsOptions options, Aggregations subs) {
    super("terms", subs);
    this.source = source;
    this.options = options;
  }

  public TermsOptions options() {
    return options;
  }

  @Override
  public Order order() {
    return options.order();
  }

  Source source() {
    return source;
  }

  @Override
  public long minDocCount() {
    return options.minDocCount();
  }

  @Override
  public boolean visitsAllDocuments() {
    return minDocCount() == 0;
  }

  @Override
  public Buckets identity() {
    return Buckets.NONE;
  }

  @Override
  void assign(Documents documents, Groups groups) {
    Values values = source.values(documents);
    while (values.next()) {
      long previous = 0;
      for (int at = values.start(); at < values.end(); at++) {
        long key = values.key(at);
        if ((at == values.start() || key != previous) && options.accepts(key)) {
          groups.add(key, values.document());
        }
        previous = key;
      }
    }
  }

  @Override
  public Buckets collect(Documents documents) {
    if (!source.hasValues()) {
      return identity();
    }
    try (Groups groups = group(documents)) {
      TermsCut cut = new TermsCut(this, documents, groups);
      return documents.scope().isExact() ? cut.exactly() : cut.asOnShard();
    }
  }

  @Override
  public Buckets merge(List<Buckets> partials, Merging merging) {
    return new TermsMerge(this, partials, merging).run();
  }

  /** Aggregations that are put off until the best terms are known cannot abort the counting. */
  @Override
  public boolean abortsCollection(Scope scope) {
    return super.abortsCollection(scope)
        && !(source.hasValues()
            && isBreadthFirst(scope)
            && !subs().members().stream().allMatch(options.order()::reads));
  }

  /**
   * Whether the cluster counts first, and runs nested aggregations only on the terms that it keeps.
   */
  boolean isBreadthFirst(Scope scope) {
    if (options.breadthFirst() != null) {
      return options.breadthFirst();
    }
    return options.shardSize() < Integer.MAX_VALUE
        && (!usesOrdinals() || termCount(scope) > options.shardSize());
  }

  /** The number of terms in the shards of a scope, whatever the query. */
  public int termCount(Scope scope) {
    return vocabulary(scope).length;
  }

  /** The keys that {@code min_doc_count: 0} lists even where no matching document has them. */
  long[] vocabulary(Scope scope) {
    return scope.remember(
        this,
        long[].class,
        heap -> {
          try (Allowance scratch = scope.scratch()) {
            Documents all = scope.wholeShards(scratch);
            long[] keys = source.values(all).distinctKeys(scratch);
            heap.take((long) Long.BYTES * keys.length);
            boolean listsMissing =
                usesOrdinals()
                    && source.hasMissing()
                    && all.size() > 0
                    && Arrays.binarySearch(keys, source.missingKey()) < 0;
            return listsMissing
                ? LongStream.concat(LongStream.of(keys), LongStream.of(source.missingKey()))
                    .toArray()
                : keys;
          }
        });
  }

  /** Whether the cluster collects by global ordinals, and so knows each term of the shard. */
  boolean usesOrdinals() {
    return source.kind() == Source.Kind.KEYWORD && !options.hashed();
  }

  /** Puts buckets in the order in which a partial holds them. */
  List<Bucket> inKeyOrder(List<Bucket> buckets) {
    Comparator<Bucket> byKey = Comparator.comparingLong(Bucket::key);
    return buckets.stream()
        .sorted(options.order().isByKeyDescending() ? byKey.reversed() : byKey)
        .toList();
  }

  @Override
  public String name(long key) {
    return switch (source.kind()) {
      case KEYWORD -> source.keyword(key).utf8ToString();
      case WHOLE -> source.format().formatLong(key).toString();
      case FLOATING -> source.format().formatDouble(source.number(key)).toString();
    };
  }

  @Override
  Map<String, Object> label(long key) {
    Object value =
        switch (source.kind()) {
          case KEYWORD -> name(key);
          case WHOLE -> key;
          case FLOATING -> source.number(key);
        };
    Members label = new Members().put("key", value);
    if (!(source.format() instanceof ValueFormat.Raw)) {
      label.put("key_as_string", name(key));
    }
    return label.map();
  }

  @Override
  Map<String, Object> json(Buckets buckets) {
    List<Object> list = new ArrayList<>();
    for (Bucket bucket : buckets.list()) {
      Members members = json(bucket);
      if (options.showError()) {
        members.put("doc_count_error_upper_bound", bucket.error());
      }
      list.add(members.map());
    }
    return totals(buckets).put("buckets", list).map();
  }

  @Override
  public Map<String, Object> describe(Buckets partial, int most) {
    return totals(partial).putAll(super.describe(partial, most)).map();
  }

  private static Members totals(Buckets buckets) {
    return new Members()
        .put("doc_count_error_upper_bound", buckets.error())
        .put("sum_other_doc_count", buckets.other());
  }
}
