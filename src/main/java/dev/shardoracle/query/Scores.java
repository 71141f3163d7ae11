package dev.shardoracle.query;

import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.refusal.Code;

/** The score of a query that gives all its hits the same one. We model no other. */
public final class Scores {
  private Scores() {}

  /** Refuses a query whose scores depend on relevance. */
  public static float constant(Query query, Mapping mapping) {
    if (query instanceof Query.Boosted boosted) {
      return boosted.boost() * constant(boosted.query(), mapping);
    }
    if (query instanceof Query.Bool bool && bool.must().isEmpty() && bool.should().isEmpty()) {
      return bool.children().isEmpty() ? 1 : 0;
    }
    if (query instanceof Query.Bool || query instanceof Query.Term || becomesTerm(query, mapping)) {
      throw Code.UNSUPPORTED.refuse(
          "This query orders its hits by relevance, which is not modelled. Add a sort, such as \"sort\": [\"_doc\"]; or put the query in a bool's filter; or set size to 0.");
    }
    return 1;
  }

  /** The cluster turns these into a term query. */
  private static boolean becomesTerm(Query query, Mapping mapping) {
    Field field = query instanceof Query.Leaf leaf ? mapping.field(leaf.field()) : null;
    return field != null && field.type() == FieldType.BOOLEAN && !(query instanceof Query.Exists);
  }
}
