package dev.shardoracle.search;

import dev.shardoracle.index.Column;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Allowance;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BitSetIterator;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.PriorityQueue;

/** Finds a shard's best hits. Without a sort all scores are equal, so the first documents win. */
final class Ranking {
  private static final int BYTES_A_HIT = 72;
  private static final int BYTES_A_SORT_VALUE = 32;

  private final Page page;
  private final List<SortColumn> columns;

  Ranking(Page page, Index index) {
    this.page = page;
    this.columns = page.sort().stream().map(key -> new SortColumn(key, index)).toList();
  }

  List<SortColumn> columns() {
    return columns;
  }

  /** {@code position} is the shard's place in the order of asking, which breaks ties. */
  List<Hit> top(Shard shard, int position, FixedBitSet matches, Allowance heap) {
    int total = matches.cardinality();
    int depth = Math.min(total, page.depth());
    heap.take((long) depth * (BYTES_A_HIT + columns.size() * BYTES_A_SORT_VALUE));
    Column[] values =
        columns.stream().map(column -> shard.column(column.key().field())).toArray(Column[]::new);
    PriorityQueue<Integer> best =
        new PriorityQueue<>(depth) {
          @Override
          protected boolean lessThan(Integer worse, Integer better) {
            return beats(better, worse, values);
          }
        };
    BitSetIterator docs = new BitSetIterator(matches, total);
    for (int doc = depth == 0 ? DocIdSetIterator.NO_MORE_DOCS : docs.nextDoc();
        doc != DocIdSetIterator.NO_MORE_DOCS;
        doc = docs.nextDoc()) {
      if (best.size() < depth) {
        best.add(doc);
      } else if (beats(doc, best.top(), values)) {
        best.updateTop(doc);
      }
    }
    Hit[] hits = new Hit[depth];
    for (int rank = depth - 1; rank >= 0; rank--) {
      int doc = best.pop();
      Object[] sortValues = new Object[values.length];
      Arrays.setAll(sortValues, at -> columns.get(at).valueOf(values[at], doc));
      hits[rank] = new Hit(shard, position, doc, sortValues);
    }
    return List.of(hits);
  }

  private boolean beats(int doc, int other, Column[] values) {
    for (int at = 0; at < values.length; at++) {
      SortColumn column = columns.get(at);
      int order = Long.compare(column.valueOf(values[at], doc), column.valueOf(values[at], other));
      if (order != 0) {
        return order > 0 == column.key().descending();
      }
    }
    return doc < other;
  }
}
