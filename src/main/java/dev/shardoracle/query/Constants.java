package dev.shardoracle.query;

import dev.shardoracle.index.Wildcards;
import org.jspecify.annotations.Nullable;

/** Queries on a {@code constant_keyword}, which match every document or none. */
final class Constants {
  private Constants() {}

  /** On this type alone, a star in a term is a wildcard. */
  static boolean matches(Query.Leaf leaf, String constant) {
    if (leaf instanceof Query.Term term) {
      return Wildcards.match(term.value().toString(), constant);
    }
    if (leaf instanceof Query.AnyTerm any) {
      return any.values().stream().anyMatch(value -> Wildcards.match(value.toString(), constant));
    }
    if (leaf instanceof Query.Prefix prefix) {
      return Wildcards.match(prefix.value() + "*", constant);
    }
    return !(leaf instanceof Query.Range range)
        || (within(range.lower(), constant, 1) && within(range.upper(), constant, -1));
  }

  /** In the order of Java's strings, unlike any other keyword. */
  private static boolean within(Query.@Nullable Bound bound, String constant, int side) {
    if (bound == null) {
      return true;
    }
    int order = Integer.signum(constant.compareTo(bound.value().toString()));
    return order == side || (order == 0 && bound.inclusive());
  }
}
