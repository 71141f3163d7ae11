package dev.shardoracle.search;

import java.util.Arrays;
import java.util.List;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopFieldDocs;
import org.apache.lucene.search.TotalHits;

/**
 * The best hits of one shard, or of several merged: at most {@link Page#depth}, best first.
 *
 * @param total every match, however few the request asks to count
 */
public record TopHits(long total, List<Hit> hits) {
  /** The identity of {@link #merge}. */
  public static final TopHits NONE = new TopHits(0, List.of());

  private static final TotalHits UNUSED = new TotalHits(0, TotalHits.Relation.EQUAL_TO);

  /** Ties go to the shard that was asked first, then to its first document. */
  public static TopHits merge(List<TopHits> inputs, Page page) {
    long total = inputs.stream().mapToLong(TopHits::total).sum();
    if (!page.fetches()) {
      return new TopHits(total, List.of());
    }
    SortField[] keys =
        page.sort().stream()
            .map(key -> new SortField(key.field(), SortField.Type.LONG, key.descending()))
            .toArray(SortField[]::new);
    TopFieldDocs[] shards =
        inputs.stream()
            .map(input -> new TopFieldDocs(UNUSED, input.hits.toArray(Hit[]::new), keys))
            .toArray(TopFieldDocs[]::new);
    TopDocs merged =
        keys.length == 0
            ? TopDocs.merge(page.depth(), shards)
            : TopDocs.merge(new Sort(keys), page.depth(), shards);
    return new TopHits(total, Arrays.stream(merged.scoreDocs).map(Hit.class::cast).toList());
  }

  /** The hits that the page shows, which alone are fetched. */
  public List<Hit> winners(Page page) {
    return hits.subList(Math.min(page.from(), hits.size()), hits.size());
  }
}
