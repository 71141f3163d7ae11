package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.aggregation.Source;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.util.ArrayUtil;

/** Chooses which terms one collector keeps. */
final class TermsCut {
  /** The default of {@code search.aggregation.bucket_selection_strategy_factor}. */
  private static final long SELECTION_FACTOR = 5;

  private final TopTerms terms;
  private final TermsOptions options;
  private final Documents documents;
  private final Scope scope;
  private final Groups groups;

  TermsCut(TopTerms terms, Documents documents, Groups groups) {
    this.terms = terms;
    this.options = terms.options();
    this.documents = documents;
    this.scope = documents.scope();
    this.groups = groups;
  }

  /** The exact twin: the one collector sees all documents, so its best terms are the true ones. */
  Buckets exactly() {
    if (options.minDocCount() == 0) {
      declareUnmatched();
    }
    List<Bucket> best = best(options.minDocCount(), options.size());
    return new Buckets(best, documentsIn(options.minDocCount()) - total(best), 0, true);
  }

  Buckets asOnShard() {
    scope.count(terms, groups.size());
    boolean enough = options.order().isByCountDescending() && groups.size() >= options.size();
    if (options.minDocCount() == 0 && (terms.usesOrdinals() || !enough)) {
      declareUnmatched();
    }
    // Slices leave shard_min_doc_count to their merge.
    long minCount = scope.mode() == Scope.Mode.CONCURRENT ? 0 : options.shardMinDocCount();
    List<Bucket> best = best(minCount, options.shardSize());
    long eligible =
        IntStream.range(0, groups.size()).filter(at -> groups.count(at) >= minCount).count();
    long other = documentsIn(0) - total(best);
    boolean matters = other > 0 || options.order().readsValues();
    if (matters && eligible == best.size() && keepsAllUnsorted(minCount)) {
      other = 0;
    } else if (eligible > 1) {
      best = options.order().afterComparing(best);
    }
    return new Buckets(terms.inKeyOrder(best), other, 0, true);
  }

  /**
   * When few terms would be cut, OpenSearch 3 skips its queue. If all then fit, it forgets the
   * documents of those under {@code shard_min_doc_count}.
   */
  private boolean keepsAllUnsorted(long minCount) {
    boolean keyword = terms.source().kind() == Source.Kind.KEYWORD;
    if (options.order().isByKey() || (keyword && options.hashed())) {
      return false;
    }
    long known = keyword ? terms.termCount(scope) : groups.size();
    long queue = Math.min(options.shardSize(), known);
    if (keyword && minCount > 0 && !countsByOrdinal()) {
      queue = Math.min(options.shardSize(), capacityFor(scope.tally(terms)));
    }
    return queue * SELECTION_FACTOR >= known;
  }

  /** Whether the cluster has a counter for each term of the shard, or only for those it meets. */
  private boolean countsByOrdinal() {

    return options.filter() == null
        && documents.nesting() != Documents.Nesting.MANY_BUCKETS
        && (terms.subs().isEmpty()
            || (terms.isBreadthFirst(scope) && !options.order().readsValues()));
  }

  /** The length to which the cluster's array of counters grows, one counter at a time. */
  private static long capacityFor(long counters) {
    int capacity = 1;
    while (capacity < Math.min(counters, 1 << 30)) {
      capacity = ArrayUtil.oversize(capacity + 1, Long.BYTES);
    }
    return capacity;
  }

  private void declareUnmatched() {
    for (long key : terms.vocabulary(scope)) {
      if (options.accepts(key)) {
        groups.declare(key);
      }
    }
  }

  private List<Bucket> best(long minCount, int size) {
    // A value that is read only to rank its bucket is garbage at once, so it is not kept on
    // account.
    Order.Candidates candidates =
        new Order.Candidates(
            groups.size(),
            groups::key,
            groups::count,
            (group, sub) -> scope.briefly(() -> sub.answer(groups.members(group))));
    return Arrays.stream(options.order().best(candidates, minCount, size))
        .mapToObj(group -> terms.collect(groups, group, scope))
        .toList();
  }

  private long documentsIn(long minCount) {
    long total = 0;
    for (int group = 0; group < groups.size(); group++) {
      total += groups.count(group) >= minCount ? groups.count(group) : 0;
    }
    return total;
  }

  static long total(List<Bucket> buckets) {
    long total = 0;
    for (Bucket bucket : buckets) {
      total += bucket.count();
    }
    return total;
  }
}
