package dev.shardoracle.query;

import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Shard;

/**
 * The cluster's rewrite, which folds this much and no more. It matters how much: a shard whose
 * query becomes {@code match_none} may be skipped.
 */
final class Folding {
  private Folding() {}

  static Query apply(Query query, Shard shard) {
    if (query instanceof Query.Leaf leaf) {
      return leaf(leaf, shard);
    }
    if (query instanceof Query.Bool bool) {
      return bool(bool, shard);
    }
    if (query.children().isEmpty()) {
      return query;
    }
    Query inner = apply(query.children().get(0), shard);
    if (inner.equals(Query.NONE)) {
      return inner;
    }
    return query instanceof Query.Boosted boosted
        ? new Query.Boosted(inner, boosted.boost())
        : new Query.ConstantScore(inner);
  }

  private static Query leaf(Query.Leaf leaf, Shard shard) {
    Field field = shard.mapping().field(leaf.field());
    if (field == null) {
      return leaf instanceof Query.Exists && shard.mapping().objects().contains(leaf.field())
          ? leaf
          : Query.NONE;
    }
    if ((leaf instanceof Query.AnyTerm any && any.values().isEmpty())
        || (leaf instanceof Query.Ids ids && ids.values().isEmpty())) {
      return Query.NONE;
    }
    if (leaf instanceof Query.Range range) {
      return field.type() == FieldType.DATE
          ? dates(range, field, shard.column(field.name()))
          : leaf;
    }
    if (field.constant() != null && !(leaf instanceof Query.Exists)) {
      return Constants.matches(leaf, field.constant()) ? Query.ALL : Query.NONE;
    }
    return leaf;
  }

  private static Query dates(Query.Range range, Field field, Column column) {
    Interval wanted = Intervals.of(range, field, column);
    if (column.size() == 0 || column.most() < wanted.least() || column.least() > wanted.most()) {
      return Query.NONE;
    }
    return wanted.contains(column.least()) && wanted.contains(column.most())
        ? new Query.Range(range.field(), null, null, null, null)
        : range;
  }

  private static Query bool(Query.Bool bool, Shard shard) {
    if (bool.children().isEmpty()) {
      return Query.ALL;
    }
    Query.Bool folded = bool.map(clause -> apply(clause, shard));
    boolean onlyShould =
        folded.must().isEmpty() && folded.filter().isEmpty() && !folded.should().isEmpty();
    boolean impossible =
        onlyShould
            ? folded.should().stream().allMatch(Query.NONE::equals)
            : folded.must().contains(Query.NONE) || folded.filter().contains(Query.NONE);
    return impossible ? Query.NONE : folded;
  }
}
