package dev.shardoracle.aggregation.bucket;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Result;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What all bucket aggregations share. Each is its own exact twin: in the scope of the whole index
 * it collects once, with exact answers inside, and has nothing to merge.
 */
public abstract class Bucketing implements Aggregation<Buckets> {
  private final String type;
  private final Aggregations subs;

  Bucketing(String type, Aggregations subs) {
    this.type = type;
    this.subs = subs;
  }

  /** Puts each document into its groups, in order. */
  abstract void assign(Documents documents, Groups groups);

  /** The members that name a bucket in an answer, such as its key. */
  abstract Map<String, Object> label(long key);

  abstract Map<String, Object> json(Buckets buckets);

  /** A bucket's name in a keyed answer or a path. Null if it is the only one, and has none. */
  public abstract @Nullable String name(long key);

  /** The key of the bucket that a group becomes. */
  public long bucketKey(long groupKey) {
    return groupKey;
  }

  /** The {@code min_doc_count} that the final merge applies. */
  public long minDocCount() {
    return 0;
  }

  /** The order of the buckets in the answer. */
  public Order order() {
    return Order.KEY_ASCENDING;
  }

  boolean hasOneBucket() {
    return false;
  }

  /** The documents of each bucket. Close it. */
  public final Groups group(Documents documents) {
    boolean many = !hasOneBucket() || documents.nesting() == Documents.Nesting.MANY_BUCKETS;
    Groups groups =
        new Groups(
            documents.scope(),
            many ? Documents.Nesting.MANY_BUCKETS : Documents.Nesting.ONE_BUCKET,
            !subs.isEmpty() || documents.scope().isExact());
    if (!documents.scope().isExact() && abortsCollection(documents.scope())) {
      refuseUnpredictableAbort(documents);
      groups.ignoreDocuments();
    }
    assign(documents, groups);
    return groups;
  }

  @Override
  public boolean abortsCollection(Scope scope) {
    return !subs.isEmpty()
        && subs.members().stream().allMatch(sub -> sub.aggregation().abortsCollection(scope));
  }

  /** A large segment may be counted from its points index, and is then given up part of the way. */
  private void refuseUnpredictableAbort(Documents documents) {
    if ((this instanceof Ranges || this instanceof DateHistogram)
        && documents.nesting() == Documents.Nesting.TOP
        && documents.scope().parts().get(0).segments().stream()
            .anyMatch(segment -> segment.size() >= PointRanges.DOCUMENTS_PER_RANGE)) {
      throw Code.UNSUPPORTED.refuse(
          "A %s that holds only min of unmapped fields loses documents on the cluster, in a way that is not modelled for large segments. Map the field.",
          type);
    }
  }

  @Override
  public final String type() {
    return type;
  }

  @Override
  public final Aggregations subs() {
    return subs;
  }

  @Override
  public final Accuracy accuracy() {
    return Accuracy.EXACT;
  }

  @Override
  public final boolean mergesAlone() {
    return true;
  }

  @Override
  public boolean hasValue(@Nullable String key) {
    return false;
  }

  @Override
  public final boolean isIdentity(Buckets partial) {
    return partial.other() == 0
        && partial.list().size() == identity().list().size()
        && partial.list().stream().allMatch(bucket -> bucket.count() == 0);
  }

  @Override
  public final Finished finish(Buckets partial) {
    return new Finished(this, partial);
  }

  @Override
  public Result exact(Documents documents, List<Buckets> given) {
    return finish(collect(documents));
  }

  @Override
  public Map<String, Object> describe(Buckets partial, int most) {
    List<Object> shown = new ArrayList<>();
    for (Bucket bucket : partial.list().subList(0, Math.min(most, partial.list().size()))) {
      shown.add(
          new Members()
              .put("key", name(bucket.key()))
              .putAll(label(bucket.key()))
              .put("doc_count", bucket.count())
              .putAll(subs.describe(bucket.subs(), Math.min(10, most / 3)))
              .map());
    }
    return new Members().put("buckets", shown).put("buckets_total", partial.list().size()).map();
  }

  /** The bucket of a group, with its nested aggregations collected. */
  final Bucket collect(Groups groups, int group, Scope scope) {
    scope.allowance().take(Bucket.BYTES);
    Partials inside = subs.isEmpty() ? Partials.NONE : subs.collect(groups.members(group));
    return new Bucket(bucketKey(groups.key(group)), groups.count(group), 0, inside);
  }

  /** Every group's bucket, in the order of the groups. */
  final List<Bucket> collectAll(Documents documents) {
    try (Groups groups = group(documents)) {
      List<Bucket> buckets = new ArrayList<>(groups.size());
      for (int group = 0; group < groups.size(); group++) {
        buckets.add(collect(groups, group, documents.scope()));
      }
      return buckets;
    }
  }

  /** One bucket from several with the same key. */
  final Bucket combine(List<Bucket> same, long error, Merging merging) {
    merging.allowance().take(Bucket.BYTES);
    long count = 0;
    List<Partials> inside = new ArrayList<>(same.size());
    for (Bucket bucket : same) {
      count += bucket.count();
      inside.add(bucket.subs());
    }
    return new Bucket(same.get(0).key(), count, error, subs.merge(inside, merging));
  }

  final Members json(Bucket bucket) {
    return new Members()
        .putAll(label(bucket.key()))
        .put("doc_count", bucket.count())
        .putAll(subs.json(bucket.subs()));
  }

  /** The answer as a list of buckets, or as an object of them by name. */
  final Map<String, Object> json(Buckets buckets, boolean keyed) {
    if (!keyed) {
      return Map.of("buckets", buckets.list().stream().map(one -> json(one).map()).toList());
    }
    Members byName = new Members();
    for (Bucket bucket : buckets.list()) {
      String name = requireNonNull(name(bucket.key()));
      if (byName.map().containsKey(name)) {
        throw Code.UNSUPPORTED.refuse(
            "Two buckets of a keyed %s are named %s, so the cluster's answer would repeat a JSON key. Remove keyed, or make the names differ.",
            type, Refusal.quote(name));
      }
      byName.put(name, json(bucket).map());
    }
    return Map.of("buckets", byName.map());
  }

  /** The answer of a bucket aggregation. */
  public record Finished(Bucketing aggregation, Buckets buckets) implements Result {
    @Override
    public Map<String, Object> json() {
      return aggregation.json(buckets);
    }

    @Override
    public double value(@Nullable String key) {
      return (double) buckets.list().get(0).count();
    }
  }
}
