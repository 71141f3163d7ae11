package dev.shardoracle.laws;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Shard;
import dev.shardoracle.index.Stored;
import dev.shardoracle.query.Matching;
import dev.shardoracle.query.Query;
import dev.shardoracle.search.Batching;
import dev.shardoracle.search.Page;
import dev.shardoracle.search.SearchRequest;
import dev.shardoracle.search.SortKey;
import dev.shardoracle.search.SourceFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.NumericUtils;

/** Holds each shard's rewritten query against the original, document by document. */
final class RewriteLaw {
  private static final int MOST_PROBED_FIELDS = 4;

  private final Checker.Subject subject;
  private final Stored stored;

  RewriteLaw(Checker.Subject subject, Stored stored) {
    this.subject = subject;
    this.stored = stored;
  }

  Finding check() {
    int cases = 0;
    String tried =
        "The query on every shard, then its ranges with their bounds moved onto each shard's least and greatest value.";
    for (boolean probing : List.of(false, true)) {
      for (Shard shard : subject.index().shards()) {
        if (shard.state() != Shard.State.DOCUMENTS) {
          continue;
        }
        for (Query query : probing ? probes(shard) : List.of(subject.request().query())) {
          cases++;
          if (fails(query, shard)) {
            return broken(cases, tried, query, shard);
          }
        }
      }
    }
    return new Finding(Law.REWRITE, cases, tried, true, Gap.NONE, null);
  }

  private boolean fails(Query query, Shard shard) {
    return !matches(query, shard)
        .equals(matches(subject.request().rewrite().apply(query, shard), shard));
  }

  private FixedBitSet matches(Query query, Shard shard) {
    return Matching.documents(query, shard, subject.budget());
  }

  /** A rewrite goes wrong at a boundary, where the user's data may happen to have nothing. */
  private List<Query> probes(Shard shard) {
    List<Query> probes = new ArrayList<>();
    for (String name :
        rangedFields(subject.request().query()).distinct().limit(MOST_PROBED_FIELDS).toList()) {
      Field field = shard.mapping().field(name);
      Column column = shard.column(name);
      if (field == null
          || column.size() == 0
          || field.type() == FieldType.TEXT
          || name.equals(Mapping.ID)) {
        continue;
      }
      String format = field.type() == FieldType.DATE ? "epoch_millis" : null;
      for (long raw : new long[] {column.least(), column.most()}) {
        for (boolean inclusive : List.of(true, false)) {
          Query.Bound bound = new Query.Bound(value(raw, field.type(), column), inclusive);
          probes.add(new Query.Range(name, bound, null, format, null));
          probes.add(new Query.Range(name, null, bound, format, null));
        }
      }
    }
    return probes;
  }

  private static Object value(long raw, FieldType type, Column column) {
    if (type.isKeyword()) {
      return column.term((int) raw).utf8ToString();
    }
    if (type.isFloating()) {
      return NumericUtils.sortableLongToDouble(raw);
    }
    return type == FieldType.BOOLEAN ? (Object) (raw != 0) : raw;
  }

  private static Stream<String> rangedFields(Query query) {
    return query instanceof Query.Range range
        ? Stream.of(range.field())
        : query.children().stream().flatMap(RewriteLaw::rangedFields);
  }

  /**
   * No request can turn the rewrite off, so the other side names by id what the original selects.
   */
  private Finding broken(int cases, String tried, Query query, Shard whole) {
    int id = whole.id();
    Map<Integer, Shard> fewer =
        new Shrinker(Map.of(id, whole), subject.budget(), () -> true)
            .fewestDocuments(List.of(id), some -> fails(query, requireNonNull(some.get(id))));
    Shard shard = fewer == null ? whole : requireNonNull(fewer.get(id));
    List<String> selected = ids(query, shard);
    Gap gap =
        new Gap(
            Gap.Kind.BREAKAGE,
            "hits.hits",
            ids(subject.request().rewrite().apply(query, shard), shard),
            selected);
    return new Finding(
        Law.REWRITE,
        cases,
        tried,
        true,
        gap,
        fewer == null
            ? null
            : new Finding.Counterexample(
                replay(query, shard), replay(new Query.Ids(selected), shard)));
  }

  private List<String> ids(Query query, Shard shard) {
    FixedBitSet matches = matches(query, shard);
    return IntStream.range(0, shard.size())
        .filter(matches::get)
        .limit(Page.WINDOW)
        .mapToObj(doc -> stored.id(shard.positions().get(doc)))
        .toList();
  }

  private Finding.Replay replay(Query query, Shard shard) {
    SearchRequest own = subject.request();
    Page page =
        new Page(
            0,
            10,
            List.of(new SortKey(SortKey.DOC, false, false, null, null)),
            Page.WINDOW,
            SourceFilter.WHOLE,
            true);
    Batching batching = new Batching.Chain(Batching.DEFAULT_SIZE, null);
    return new Finding.Replay(
        List.of(shard),
        new SearchRequest(
            own.aggregations(), Map.of(), query, page, batching, 0, null, own.rewrite()));
  }
}
