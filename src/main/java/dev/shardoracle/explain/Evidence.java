package dev.shardoracle.explain;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.aggregation.bucket.Bucket;
import dev.shardoracle.aggregation.bucket.Bucketing;
import dev.shardoracle.aggregation.bucket.Buckets;
import dev.shardoracle.aggregation.bucket.Groups;
import dev.shardoracle.aggregation.bucket.Intervals;
import dev.shardoracle.aggregation.bucket.TopTerms;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.search.ShardResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** For any bucket: the documents that truly belong in it, and what each shard sent for it. */
final class Evidence implements AutoCloseable {
  /** A shard that sent a count other than its true one. {@code sent} is 0 for no bucket. */
  record Shortfall(int shard, long sent, long truth) {}

  private record Level(@Nullable Place around, Named<?> member) {}

  private record Grouped(Groups groups, LongIntHashMap groupByKey) {}

  private final List<ShardResult> shards;
  private final Documents all;
  private final Scope scope;
  private final Map<Level, Grouped> grouped = new HashMap<>();
  private final Map<Place, List<Shortfall>> shortfalls = new HashMap<>();
  private final Map<Bucketing, Boolean> aborted = new HashMap<>();
  private final Map<TopTerms, Integer> mostTerms = new HashMap<>();

  /** The scope of {@code all} has a part for each shard, in the same order. */
  Evidence(List<ShardResult> shards, Documents all) {
    this.shards = shards;
    this.all = all;
    this.scope = all.scope();
  }

  Documents none() {
    return new Documents(scope, Documents.Nesting.MANY_BUCKETS, new int[0], 0, 0);
  }

  Documents documents(@Nullable Place place) {
    if (place == null) {
      return all;
    }
    Level level = new Level(place.parent(), place.owner());
    Grouped found = grouped.get(level);
    if (found == null) {
      found = group(place.bucketing(), documents(place.parent()));
      grouped.put(level, found);
    }
    int group = found.groupByKey().getOrDefault(place.key(), -1);
    return group < 0 ? none() : found.groups().members(group);
  }

  /** The partials that each shard sent inside a bucket, by shard id, if it sent the bucket. */
  Map<Integer, Partials> sent(@Nullable Place place) {
    Map<Integer, Partials> sent = new LinkedHashMap<>();
    for (ShardResult shard : shards) {
      Bucket bucket = place == null ? null : bucketOf(shard, place);
      if (shard.answers() && (place == null || bucket != null)) {
        sent.put(shard.id(), bucket == null ? shard.partials() : bucket.subs());
      }
    }
    return sent;
  }

  List<Shortfall> shortfalls(Place place) {
    return shortfalls.computeIfAbsent(place, this::findShortfalls);
  }

  /**
   * Whether an aggregation saw no documents on some shard; see {@link
   * Aggregation#abortsCollection}.
   */
  boolean aborted(Bucketing bucketing) {
    return aborted.computeIfAbsent(
        bucketing,
        same ->
            scope.parts().stream()
                .filter(part -> part.matches().cardinality() > 0)
                .anyMatch(part -> alone(part, bucketing::abortsCollection)));
  }

  /** The most distinct terms on any one shard. */
  int mostTermsOnAShard(TopTerms terms) {
    return mostTerms.computeIfAbsent(
        terms,
        same ->
            scope.parts().stream().mapToInt(part -> alone(part, terms::termCount)).max().orElse(0));
  }

  int termsInTheIndex(TopTerms terms) {
    return terms.termCount(scope);
  }

  @Override
  public void close() {
    grouped.values().forEach(level -> level.groups().close());
  }

  private <T> T alone(Scope.Part part, Function<Scope, T> question) {
    try (Allowance scratch = scope.scratch()) {
      return question.apply(new Scope(List.of(part), Scope.Mode.EXACT, scratch));
    }
  }

  private Grouped group(Bucketing bucketing, Documents documents) {
    Groups groups = bucketing.group(documents);
    scope.allowance().take(32L * groups.size());
    LongIntHashMap groupByKey = new LongIntHashMap(groups.size());
    for (int group = 0; group < groups.size(); group++) {
      groupByKey.put(bucketing.bucketKey(groups.key(group)), group);
    }
    return new Grouped(groups, groupByKey);
  }

  private List<Shortfall> findShortfalls(Place place) {
    Documents members = documents(place);
    List<Shortfall> found = new ArrayList<>();
    for (int part = 0; part < shards.size(); part++) {
      long truth = members.weightBetween(scope.base(part), scope.base(part + 1));
      Bucket bucket = bucketOf(shards.get(part), place);
      long sent = bucket == null ? 0 : bucket.count();
      // A histogram loses nothing, though a shard may send the key 0.0 in two buckets.
      if (sent != truth && !(place.bucketing() instanceof Intervals)) {
        found.add(new Shortfall(shards.get(part).id(), sent, truth));
      }
    }
    scope.allowance().take(64L * (1 + found.size()));
    return found;
  }

  private static @Nullable Bucket bucketOf(ShardResult shard, Place place) {
    Place parent = place.parent();
    Bucket outer = parent == null ? null : bucketOf(shard, parent);
    if (parent != null && outer == null) {
      return null;
    }
    Partials partials = outer == null ? shard.partials() : outer.subs();
    return ((Buckets) place.owner().of(partials)).find(place.key());
  }
}
