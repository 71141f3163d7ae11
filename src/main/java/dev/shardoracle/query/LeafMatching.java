package dev.shardoracle.query;

import com.carrotsearch.hppc.LongHashSet;
import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.apache.lucene.util.FixedBitSet;

/** Runs a query on one field, by a scan of its column. Dead documents match too. */
final class LeafMatching {
  /** The cluster's default for {@code indices.query.bool.max_clause_count}. */
  private static final int MOST_CLAUSES = 1024;

  private LeafMatching() {}

  static FixedBitSet documents(Query.Leaf leaf, Shard shard) {
    FixedBitSet found = new FixedBitSet(shard.size());
    Field field = shard.mapping().field(leaf.field());
    boolean unbounded =
        leaf instanceof Query.Range range && range.lower() == null && range.upper() == null;
    try {
      if (field != null) {
        add(unbounded ? new Query.Exists(field.name()) : leaf, field, shard, found);
      } else if (leaf instanceof Query.Exists) {
        shard.mapping().under(leaf.field()).forEach(member -> add(leaf, member, shard, found));
      }
    } catch (Refusal refusal) {
      throw refusal.at("The query on " + Refusal.quote(leaf.field()));
    }
    return found;
  }

  private static void add(Query.Leaf leaf, Field field, Shard shard, FixedBitSet found) {
    if (field.constant() != null) {
      if (Constants.matches(leaf, field.constant()) && shard.size() > 0) {
        found.set(0, shard.size());
      }
      return;
    }
    Column column = shard.column(field.name());
    LongPredicate wanted = wanted(leaf, field, column);
    for (int doc = 0; doc < shard.size(); doc++) {
      for (int at = column.start(doc), end = column.end(doc); at < end; at++) {
        if (wanted.test(column.raw(at))) {
          found.set(doc);
        }
      }
    }
  }

  private static LongPredicate wanted(Query.Leaf leaf, Field field, Column column) {
    if (leaf instanceof Query.Exists) {
      return raw -> true;
    }
    if (field.type() == FieldType.TEXT) {
      throw Code.UNSUPPORTED.refuse(
          "The field is text, whose analysis is not modelled. Query a keyword field, such as %s.",
          Refusal.quote(field.name() + ".keyword"));
    }
    if (leaf instanceof Query.Term term) {
      return Intervals.ofTerm(term.value(), field, column)::contains;
    }
    if (leaf instanceof Query.AnyTerm any) {
      return anyOf(any.values(), field, column);
    }
    if (leaf instanceof Query.Ids ids) {
      return anyOf(ids.values(), field, column);
    }
    if (field.name().equals(Mapping.ID)) {
      throw Code.INVALID_VALUE.refuse("The cluster finds ids only whole. Use ids, term or terms.");
    }
    if (leaf instanceof Query.Range range) {
      return Intervals.of(range, field, column)::contains;
    }
    if (field.type() != FieldType.KEYWORD) {
      throw Code.INVALID_VALUE.refuse(
          "A prefix needs a keyword, and the field is of type %s. Use range.",
          field.type().label());
    }
    return Intervals.ofPrefix(((Query.Prefix) leaf).value(), column)::contains;
  }

  private static LongPredicate anyOf(List<?> values, Field field, Column column) {
    if (field.type() == FieldType.DATE && values.size() > MOST_CLAUSES) {
      throw Code.INVALID_VALUE.refuse(
          "It lists %d dates, and the cluster takes %d. List fewer.", values.size(), MOST_CLAUSES);
    }
    LongHashSet points = new LongHashSet();
    List<Interval> spans = new ArrayList<>();
    for (Object value : values) {
      Interval interval = Intervals.ofTerm(value, field, column);
      if (interval.least() == interval.most()) {
        points.add(interval.least());
      } else if (interval.least() < interval.most()) {
        spans.add(interval);
      }
    }
    return spans.isEmpty()
        ? points::contains
        : raw -> points.contains(raw) || spans.stream().anyMatch(span -> span.contains(raw));
  }
}
