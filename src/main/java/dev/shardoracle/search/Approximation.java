package dev.shardoracle.search;

import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Query;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * OpenSearch 3 serves some searches from the first few points of a field's tree. It does so for a
 * lone range, and for an explicit {@code match_all} under a sort, which it turns into a range on
 * the sort field. We model what that does to documents without the field, and warn of the rest,
 * which depends on the shape of the tree.
 */
public final class Approximation {
  /** The tree is read a whole leaf at a time. */
  private static final int POINTS_A_LEAF = 512;

  private Approximation() {}

  /** The matches that a shard takes its hits from. */
  static FixedBitSet candidates(
      SearchRequest request, Shard shard, Query rewritten, FixedBitSet matches) {
    String field = rewritten.equals(Query.ALL) ? field(request, shard, rewritten) : null;
    if (field == null) {
      return matches;
    }
    Column column = shard.column(field);
    FixedBitSet valued = matches.clone();
    IntStream.range(0, shard.size()).filter(doc -> !column.has(doc)).forEach(valued::clear);
    return valued;
  }

  /** Says where this search's hits are not the same on every cluster. */
  public static void warn(SearchResult result, Warnings warnings) {
    SearchRequest request = result.request();
    for (ShardResult each : result.shards()) {
      ShardQuery query = each.query();
      String field = each.answers() ? field(request, query.shard(), query.rewritten()) : null;
      if (field == null) {
        continue;
      }
      if (candidates(request, query.shard(), query.rewritten(), query.matches()).cardinality()
          < query.hits().total()) {
        warnings.add(
            "hits_without_sort_field",
            "Under match_all, OpenSearch 3 counts documents that lack %s but leaves them out of the hits, and so does this answer. 2.19 returns them last. To get them on both, give the sort \"missing\": \"_last\".",
            Refusal.quote(field));
      }
      if (dependsOnTree(request.page(), query, query.shard().column(field))) {
        warnings.add(
            "approximate_hits",
            "These hits are those of 2.19. OpenSearch 3 reads only some of the matches on %s, and may pick others that rank the same. Set track_total_hits to true to get these on both.",
            Refusal.quote(field));
      }
    }
  }

  /** The field whose tree would be read, or null if the search is run in full. */
  private static @Nullable String field(SearchRequest request, Shard shard, Query rewritten) {
    Page page = request.page();
    if (!page.approximable() || !request.aggregations().isEmpty()) {
      return null;
    }
    String sorted = page.sort().isEmpty() ? null : page.sort().get(0).field();
    String name = rewritten.equals(Query.ALL) ? sorted : null;
    if (rewritten instanceof Query.Range range
        && (range.lower() != null || range.upper() != null)) {
      name = sorted == null || sorted.equals(range.field()) ? range.field() : null;
    }
    Field field = name == null ? null : shard.mapping().field(name);
    return field != null && (field.type().isNumber() || field.type() == FieldType.DATE)
        ? name
        : null;
  }

  /** Ascending, the points that are read first are the ones that win ties anyway. */
  private static boolean dependsOnTree(Page page, ShardQuery query, Column column) {
    List<Hit> sent = query.hits().hits();
    int read = Math.max(page.depth(), page.countUpTo()) + 1;
    if (column.size() <= POINTS_A_LEAF || sent.isEmpty()) {
      return false;
    }
    if (page.sort().isEmpty()) {
      return query.hits().total() > read;
    }
    long last = sent.get(sent.size() - 1).sortValue(0);
    IntPredicate asGood =
        doc ->
            query.matches().get(doc) && column.has(doc) && column.raw(column.end(doc) - 1) >= last;
    return page.sort().get(0).descending()
        && IntStream.range(0, query.shard().size()).filter(asGood).count() > read;
  }
}
