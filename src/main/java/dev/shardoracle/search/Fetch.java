package dev.shardoracle.search;

import dev.shardoracle.index.Index;
import dev.shardoracle.index.Stored;
import dev.shardoracle.query.Scores;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fetch phase: reads the winners, and only them, into the cluster's {@code hits}. */
public final class Fetch {
  private final Index index;
  private final SearchRequest request;
  private final Stored stored;

  public Fetch(Index index, SearchRequest request, Stored stored) {
    this.index = index;
    this.request = request;
    this.stored = stored;
  }

  /** The answer's {@code hits}, from the final merge. */
  public Map<String, @Nullable Object> hits(TopHits merged) {
    Page page = request.page();
    Map<String, @Nullable Object> hits = new LinkedHashMap<>();
    if (page.countUpTo() != Page.UNCOUNTED) {
      Map<String, Object> total = new LinkedHashMap<>();
      total.put("value", Math.min(merged.total(), page.countUpTo()));
      total.put("relation", merged.total() > page.countUpTo() ? "gte" : "eq");
      hits.put("total", total);
    }
    boolean scored = page.sort().isEmpty() && !merged.hits().isEmpty();
    Float score = scored ? Scores.constant(request.query(), index.mapping()) : null;
    List<SortColumn> columns = new Ranking(page, index).columns();
    hits.put("max_score", score);
    hits.put("hits", merged.winners(page).stream().map(hit -> fetch(hit, score, columns)).toList());
    return hits;
  }

  private Map<String, @Nullable Object> fetch(
      Hit hit, @Nullable Float score, List<SortColumn> columns) {
    Map<String, @Nullable Object> fetched = new LinkedHashMap<>();
    fetched.put("_shard", hit.shardId());
    fetched.put("_id", stored.id(hit.inputPosition()));
    fetched.put("_score", score);
    String routing = stored.routing(hit.inputPosition());
    if (routing != null) {
      fetched.put("_routing", routing);
    }
    SourceFilter filter = request.page().source();
    if (filter != null) {
      fetched.put("_source", filter.apply(stored.source(hit.inputPosition())));
    }
    if (!columns.isEmpty()) {
      List<@Nullable Object> values = new ArrayList<>();
      columns.forEach(column -> values.add(column.shown(hit.sortValue(values.size()))));
      fetched.put("sort", values);
    }
    return fetched;
  }
}
