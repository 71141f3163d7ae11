package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import dev.shardoracle.query.Query;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** {@code filter}, {@code missing} and {@code global}: one bucket, printed without a list. */
public final class SingleBucket extends FixedBuckets {
  private static final String GLOBAL = "global";

  private final BiConsumer<Documents, Groups> fill;

  private SingleBucket(String type, Aggregations subs, BiConsumer<Documents, Groups> fill) {
    super(type, 1, subs);
    this.fill = fill;
  }

  public static SingleBucket filter(Query query, Aggregations subs) {
    return new SingleBucket("filter", subs, new Filters(List.of(query), null, null, subs)::fill);
  }

  public static SingleBucket missing(Source source, Aggregations subs) {
    return new SingleBucket(
        "missing",
        subs,
        (documents, groups) -> {
          Values values = source.values(documents);
          while (values.next()) {
            if (values.count() == 0) {
              groups.add(0, values.document());
            }
          }
        });
  }

  public static SingleBucket global(Aggregations subs) {
    return new SingleBucket(
        GLOBAL,
        subs,
        (documents, groups) -> {
          Documents all = documents.scope().live(groups.scratch());
          for (int index = 0; index < all.size(); index++) {
            groups.add(0, all.get(index));
          }
        });
  }

  @Override
  void fill(Documents documents, Groups groups) {
    fill.accept(documents, groups);
  }

  @Override
  public boolean visitsAllDocuments() {
    return type().equals(GLOBAL);
  }

  @Override
  public boolean hasValue(@Nullable String key) {
    return key == null || key.equals("doc_count");
  }

  @Override
  public @Nullable String name(long key) {
    return null;
  }

  @Override
  Map<String, Object> json(Buckets buckets) {
    return json(buckets.list().get(0)).map();
  }

  @Override
  public Map<String, Object> describe(Buckets partial, int most) {
    Bucket bucket = partial.list().get(0);
    return new Members()
        .put("doc_count", bucket.count())
        .putAll(subs().describe(bucket.subs(), most))
        .map();
  }
}
