package dev.shardoracle.query;

import dev.shardoracle.index.Mapping;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A query as written, before any mapping is consulted. A value is a String, Boolean, Long,
 * BigInteger or Double.
 */
@SuppressWarnings("ClassInitializationDeadlock") // Use ALL and NONE, never their constructors.
public sealed interface Query {
  Query ALL = new MatchAll();
  Query NONE = new MatchNone();

  /** The queries directly inside this one. */
  default List<Query> children() {
    return List.of();
  }

  /** How many queries without children this one is made of. */
  default int leaves() {
    return Math.max(1, children().stream().mapToInt(Query::leaves).sum());
  }

  /** The same query with each query on a field changed. */
  default Query mapLeaves(Function<Leaf, Query> change) {
    if (this instanceof Leaf leaf) {
      return change.apply(leaf);
    }
    if (this instanceof Bool bool) {
      return bool.map(clause -> clause.mapLeaves(change));
    }
    if (this instanceof Boosted boosted) {
      return new Boosted(boosted.query().mapLeaves(change), boosted.boost());
    }
    return this instanceof ConstantScore constant
        ? new ConstantScore(constant.filter().mapLeaves(change))
        : this;
  }

  /** Adds the fields that must be loaded to run this query. */
  default void addFields(Set<String> fields) {
    children().forEach(child -> child.addFields(fields));
  }

  /** A query on one field. */
  sealed interface Leaf extends Query {
    String field();

    @Override
    default void addFields(Set<String> fields) {
      fields.add(field());
    }
  }

  /** Every document. */
  record MatchAll() implements Query {}

  /** No document. */
  record MatchNone() implements Query {}

  /** Documents with this value. */
  record Term(String field, Object value) implements Leaf {}

  /** Documents with any of these values. */
  record AnyTerm(String field, List<Object> values) implements Leaf {}

  /** Documents with any of these ids. */
  record Ids(List<String> values) implements Leaf {
    @Override
    public String field() {
      return Mapping.ID;
    }
  }

  /** Documents with a value in this field, or in any field of this object. */
  record Exists(String field) implements Leaf {}

  /** Documents with a keyword that starts so. */
  record Prefix(String field, String value) implements Leaf {}

  /** Documents with a value between the bounds. An absent bound is open. */
  record Range(
      String field,
      @Nullable Bound lower,
      @Nullable Bound upper,
      @Nullable String format,
      @Nullable ZoneId zone)
      implements Leaf {}

  /** One end of a range. */
  record Bound(Object value, boolean inclusive) {}

  /** The filter's documents, all with one score. */
  record ConstantScore(Query filter) implements Query {
    @Override
    public List<Query> children() {
      return List.of(filter);
    }
  }

  /** A query with a {@code boost} other than 1. */
  record Boosted(Query query, float boost) implements Query {
    @Override
    public List<Query> children() {
      return List.of(query);
    }
  }

  /** A combination of queries. */
  record Bool(
      List<Query> must,
      List<Query> filter,
      List<Query> should,
      List<Query> mustNot,
      @Nullable String minimumShouldMatch)
      implements Query {
    @Override
    public List<Query> children() {
      return Stream.of(must, filter, should, mustNot).flatMap(List::stream).toList();
    }

    /** The same combination of other clauses. */
    public Bool map(UnaryOperator<Query> change) {
      UnaryOperator<List<Query>> each = clauses -> clauses.stream().map(change).toList();
      return new Bool(
          each.apply(must),
          each.apply(filter),
          each.apply(should),
          each.apply(mustNot),
          minimumShouldMatch);
    }

    /** How many {@code should} clauses a document must match. */
    public int shouldNeeded() {
      int asked =
          minimumShouldMatch == null ? 0 : ShouldMatch.of(minimumShouldMatch, should.size());
      if (!must.isEmpty() || !filter.isEmpty()) {
        return asked;
      }
      return should.isEmpty() ? 0 : Math.max(1, asked);
    }
  }
}
