package dev.shardoracle.input.dsl;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.bucket.Order;
import dev.shardoracle.aggregation.bucket.TermsOptions;
import dev.shardoracle.aggregation.bucket.TopTerms;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Index;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.dsl.AggregationReader.Unbound;
import dev.shardoracle.refusal.Code;
import java.util.function.Function;
import java.util.function.LongPredicate;

/** Reads {@code terms}. */
final class TermsReader {
  private TermsReader() {}

  static Unbound read(Definition definition) {
    Fields options = definition.options();
    Function<Index, Source> unbound =
        definition.source(
            FieldType.KEYWORD,
            "format",
            "size",
            "shard_size",
            "min_doc_count",
            "shard_min_doc_count",
            "order",
            "show_term_doc_count_error",
            "include",
            "exclude",
            "execution_hint",
            "collect_mode");
    int size = options.integer("size", 1, Integer.MAX_VALUE, 10);
    int shardSize = options.integer("shard_size", 1, Integer.MAX_VALUE, -1);
    long minDocCount = options.whole("min_doc_count", 0, Long.MAX_VALUE, 1);
    long shardMinDocCount = options.whole("shard_min_doc_count", 0, Long.MAX_VALUE, 0);
    Function<Aggregations, Order> order = OrderReader.read(options, Order.COUNT_DESCENDING);
    boolean showError = options.flag("show_term_doc_count_error");
    Function<Source, LongPredicate> filter = TermFilterReader.read(options);
    String hint = definition.choice("execution_hint", "global_ordinals", "map");
    String mode = definition.choice("collect_mode", "breadth_first", "depth_first");
    return (index, subs) -> {
      if (minDocCount == 0 && index.hasDeletions()) {
        throw Code.UNSUPPORTED.refuse(
            "min_doc_count: 0 after a replaced or deleted document is not modelled: the cluster lists the dead document's terms until a merge. Remove it, or send each id once.");
      }
      Source source = unbound.apply(index);
      return new TopTerms(
          source,
          new TermsOptions(
              size,
              shardSize,
              minDocCount,
              shardMinDocCount,
              order.apply(subs),
              showError,
              filter == null ? null : filter.apply(source),
              "map".equals(hint),
              mode == null ? null : mode.equals("breadth_first")),
          subs);
    };
  }
}
