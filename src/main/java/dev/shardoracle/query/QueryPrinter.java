package dev.shardoracle.query;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a query in the DSL, as maps and lists that read back to an equal query. */
public final class QueryPrinter {
  private QueryPrinter() {}

  public static Map<String, Object> print(Query query) {
    return print(query, 1);
  }

  private static Map<String, Object> print(Query query, float boost) {
    if (query instanceof Query.Boosted boosted) {
      return print(boosted.query(), boost * boosted.boost());
    }
    Map<String, Object> body = new LinkedHashMap<>();
    Map<String, Object> printed = fill(query, body);
    if (boost != 1) {
      body.put("boost", boost);
    }
    return printed;
  }

  /** Puts the query's options in {@code body}, and returns the whole query around it. */
  private static Map<String, Object> fill(Query query, Map<String, Object> body) {
    if (query instanceof Query.Term term) {
      body.put("value", term.value());
      return Map.of("term", Map.of(term.field(), body));
    }
    if (query instanceof Query.Prefix prefix) {
      body.put("value", prefix.value());
      return Map.of("prefix", Map.of(prefix.field(), body));
    }
    if (query instanceof Query.AnyTerm any) {
      body.put(any.field(), any.values());
      return Map.of("terms", body);
    }
    if (query instanceof Query.Ids ids) {
      body.put("values", ids.values());
      return Map.of("ids", body);
    }
    if (query instanceof Query.Exists exists) {
      body.put("field", exists.field());
      return Map.of("exists", body);
    }
    if (query instanceof Query.Range range) {
      putBound(body, "gt", range.lower());
      putBound(body, "lt", range.upper());
      putIfGiven(body, "format", range.format());
      putIfGiven(body, "time_zone", range.zone() == null ? null : range.zone().getId());
      return Map.of("range", Map.of(range.field(), body));
    }
    if (query instanceof Query.ConstantScore constant) {
      body.put("filter", print(constant.filter()));
      return Map.of("constant_score", body);
    }
    if (query instanceof Query.Bool bool) {
      putClauses(body, "must", bool.must());
      putClauses(body, "filter", bool.filter());
      putClauses(body, "should", bool.should());
      putClauses(body, "must_not", bool.mustNot());
      putIfGiven(body, "minimum_should_match", bool.minimumShouldMatch());
      return Map.of("bool", body);
    }
    return Map.of(query instanceof Query.MatchAll ? "match_all" : "match_none", body);
  }

  private static void putBound(
      Map<String, Object> body, String strict, Query.@Nullable Bound bound) {
    if (bound != null) {
      body.put(bound.inclusive() ? strict + "e" : strict, bound.value());
    }
  }

  private static void putClauses(Map<String, Object> body, String occurrence, List<Query> clauses) {
    putIfGiven(
        body,
        occurrence,
        clauses.isEmpty() ? null : clauses.stream().map(QueryPrinter::print).toList());
  }

  private static void putIfGiven(Map<String, Object> body, String name, @Nullable Object value) {
    if (value != null) {
      body.put(name, value);
    }
  }
}
