package dev.shardoracle.aggregation.bucket;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.index.Shard;
import dev.shardoracle.query.Matching;
import dev.shardoracle.query.Query;
import dev.shardoracle.refusal.Allowance;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/** {@code filters}: a bucket for each query, and perhaps one for documents that match none. */
public final class Filters extends FixedBuckets {
  private final List<Query> queries;
  private final @Nullable List<String> names;
  private final @Nullable String otherName;

  /** {@code names} is null for anonymous filters, and {@code otherName} for no other bucket. */
  public Filters(
      List<Query> queries,
      @Nullable List<String> names,
      @Nullable String otherName,
      Aggregations subs) {
    super("filters", queries.size() + (otherName == null ? 0 : 1), subs);
    this.queries = queries;
    this.names = names;
    this.otherName = otherName;
  }

  @Override
  void fill(Documents documents, Groups groups) {
    Scope scope = documents.scope();
    FixedBitSet[] matches = scope.remember(this, FixedBitSet[].class, heap -> matches(scope, heap));
    for (int index = 0; index < documents.size(); index++) {
      int document = documents.get(index);
      boolean matched = false;
      for (int position = 0; position < matches.length; position++) {
        if (matches[position].get(document)) {
          groups.add(position, document);
          matched = true;
        }
      }
      if (!matched && otherName != null) {
        groups.add(matches.length, document);
      }
    }
  }

  private FixedBitSet[] matches(Scope scope, Allowance heap) {
    int size = scope.base(scope.parts().size());
    heap.take((long) queries.size() * (size / Byte.SIZE));
    FixedBitSet[] matches = new FixedBitSet[queries.size()];
    for (int position = 0; position < matches.length; position++) {
      matches[position] = new FixedBitSet(size);
      for (int part = 0; part < scope.parts().size(); part++) {
        Shard shard = scope.parts().get(part).shard();
        FixedBitSet onShard = Matching.documents(queries.get(position), shard, heap.budget());
        for (int document = 0; document < shard.size(); document++) {
          if (onShard.get(document)) {
            matches[position].set(scope.base(part) + document);
          }
        }
      }
    }
    return matches;
  }

  @Override
  public String name(long key) {
    if (key == queries.size()) {
      return requireNonNull(otherName);
    }
    return names == null ? Long.toString(key) : names.get((int) key);
  }

  @Override
  Map<String, Object> json(Buckets buckets) {
    return json(buckets, names != null);
  }
}
