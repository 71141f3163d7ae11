package dev.shardoracle.search;

import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Query;
import dev.shardoracle.query.Rewrite;
import dev.shardoracle.refusal.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last hit of the best full page that any one shard has sent. Under a date sort the coordinator
 * passes it to later shards, and one whose dates are all worse collects no hits.
 */
final class Bottom {
  private final Page page;
  private final @Nullable SortColumn dates;

  /**
   * The coordinator takes only sorts equal to the first shard's, and no two own comparators are.
   */
  private final boolean firstOnly;

  private boolean closed;
  private @Nullable Long value;

  Bottom(Page page, List<SortColumn> columns) {
    this.page = page;
    this.firstOnly = columns.stream().anyMatch(SortColumn::hasOwnComparator);
    this.dates = columns.stream().limit(1).filter(Bottom::prunes).findFirst().orElse(null);
  }

  private static boolean prunes(SortColumn column) {
    Field field = column.field();
    return field != null
        && field.type() == FieldType.DATE
        && column.key().missing().equals(SortKey.LAST);
  }

  void consider(TopHits sent) {
    if (!closed && dates != null && page.fetches() && sent.hits().size() == page.depth()) {
      long last = sent.hits().get(page.depth() - 1).sortValue(0);
      value =
          value == null
              ? last
              : dates.key().descending() ? Math.max(value, last) : Math.min(value, last);
    }
    closed = firstOnly;
  }

  /**
   * The cluster prints the value in the field's format and tries it as a range. So a shard without
   * dates loses even to a hit that has none itself.
   */
  boolean beats(Shard shard) {
    Field field = dates == null ? null : shard.mapping().field(dates.key().field());
    if (dates == null || field == null || value == null || shard.state() != Shard.State.DOCUMENTS) {
      return false;
    }
    try {
      Query.Bound bound = new Query.Bound(field.format(null, null).formatLong(value), true);
      boolean descending = dates.key().descending();
      Query range =
          new Query.Range(
              field.name(), descending ? bound : null, descending ? null : bound, null, null);
      return Rewrite.STANDARD.apply(range, shard).equals(Query.NONE);
    } catch (Refusal doesNotReadBack) {
      return false;
    }
  }
}
