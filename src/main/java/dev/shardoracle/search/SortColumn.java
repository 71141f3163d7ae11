package dev.shardoracle.search;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Shard;
import dev.shardoracle.index.Terms;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.NumericUtils;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SortKey} bound to its field. Every value, a missing one too, becomes a long that ascends
 * as the value does and means the same on every shard.
 */
final class SortColumn {
  private final SortKey key;
  private final @Nullable Field field;
  private final Terms terms;
  private final long missing;

  SortColumn(SortKey key, Index index) {
    this.key = key;
    this.field = key.field().equals(SortKey.DOC) ? null : field(key, index.mapping());
    this.terms =
        index.shards().stream()
            .map(shard -> shard.column(key.field()))
            .filter(column -> column.termCount() > 0)
            .findAny()
            .orElse(Column.EMPTY)
            .terms();
    this.missing = field == null ? 0 : missing(field.type());
  }

  private static Field field(SortKey key, Mapping mapping) {
    Field mapped = mapping.field(key.field());
    if (mapped == null && key.unmappedType() == null) {
      throw Code.INVALID_VALUE.refuse(
          "The sort field %s is not mapped, which the cluster refuses. Map it, or give the sort an unmapped_type.",
          Refusal.quote(key.field()));
    }
    return (mapped != null ? mapped : Field.of(key.field(), requireNonNull(key.unmappedType())))
        .requireDocValues();
  }

  SortKey key() {
    return key;
  }

  /** Null for {@code _doc}. */
  @Nullable Field field() {
    return field;
  }

  long valueOf(Column column, int doc) {
    if (field == null) {
      return doc;
    }
    int start = column.start(doc);
    int end = column.end(doc);
    return start == end ? missing : fromRaw(column, column.raw(key.greatest() ? end - 1 : start));
  }

  /**
   * Whether the cluster sorts this with none of Lucene's comparators, and so knows less about it.
   */
  boolean hasOwnComparator() {
    return field != null
        && (field.type() == FieldType.HALF_FLOAT
            || field.name().equals(Mapping.ID)
            || (field.type().isKeyword() && !missesAtAnEnd()));
  }

  /** The best value that a shard could have, if can_match can learn it. */
  @Nullable Long best(Shard shard) {
    Column column = shard.column(key.field());
    if (field == null || column.size() == 0) {
      return null;
    }
    return hasOwnComparator() || field.type() == FieldType.BOOLEAN
        ? null
        : fromRaw(column, key.descending() ? column.most() : column.least());
  }

  /** The value as a hit's {@code sort} shows it. */
  @Nullable Object shown(long value) {
    if (field == null) {
      return value;
    }
    return switch (field.type()) {
      case KEYWORD ->
          value != missing
              ? terms.get((int) (value / 2)).utf8ToString()
              : missesAtAnEnd() ? null : key.missing().toString();
      case DOUBLE -> (Object) NumericUtils.sortableLongToDouble(value);
      case FLOAT, HALF_FLOAT -> (Object) (float) NumericUtils.sortableLongToDouble(value);
      default -> (Object) value;
    };
  }

  /** Keywords take the odd numbers, which leaves a place for a missing value between any two. */
  private long fromRaw(Column column, long raw) {
    return field != null && field.type().isKeyword() ? 2L * column.rank((int) raw) + 1 : raw;
  }

  private boolean missesAtAnEnd() {
    return key.missing().equals(SortKey.FIRST) || key.missing().equals(SortKey.LAST);
  }

  private long missing(FieldType type) {
    boolean wide = type == FieldType.LONG || type == FieldType.DATE || type.isKeyword();
    if (missesAtAnEnd()) {
      long greatest =
          wide
              ? Long.MAX_VALUE
              : type.isFloating()
                  ? NumericUtils.doubleToSortableLong(Double.POSITIVE_INFINITY)
                  : Integer.MAX_VALUE;
      return key.missing().equals(SortKey.FIRST) == key.descending() ? greatest : ~greatest;
    }
    String text = key.missing().toString();
    if (type.isKeyword()) {
      int rank = terms.find(new BytesRef(text));
      return rank < 0 ? 2L * (-rank - 1) : 2L * rank + 1;
    }
    try {
      Number number = key.missing() instanceof Number given ? given : parse(text, type, wide);
      if (type.isFloating()) {
        return NumericUtils.doubleToSortableLong(
            type == FieldType.DOUBLE ? number.doubleValue() : number.floatValue());
      }
      return wide ? number.longValue() : number.intValue();
    } catch (NumberFormatException notANumber) {
      throw Code.INVALID_VALUE.refuse(
          "The sort on %s has missing %s. Give _first, _last or a number; for a date, its milliseconds.",
          Refusal.quote(key.field()), Refusal.quote(text));
    }
  }

  private static Number parse(String text, FieldType type, boolean wide) {
    if (type.isFloating()) {
      return type == FieldType.DOUBLE ? Double.parseDouble(text) : Float.parseFloat(text);
    }
    return wide ? Long.parseLong(text) : Integer.parseInt(text);
  }
}
