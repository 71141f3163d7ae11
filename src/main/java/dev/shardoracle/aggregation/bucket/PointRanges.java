package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Numbers;
import dev.shardoracle.index.Segment;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.util.NumericUtils;
import org.jspecify.annotations.Nullable;

/**
 * The cluster's shortcut for a top-level range aggregation: it counts a whole segment from its
 * points index. There it first casts the bounds to the field's type, so on an integer field 2.5
 * acts as 2, and on a float field 0.7 as 0.699999988.
 */
final class PointRanges {
  /** With aggregations inside, the shortcut needs this many documents for each range. */
  static final int DOCUMENTS_PER_RANGE = 1000;

  private final String field;
  private final long[] starts;
  private final long[] ends;
  private final boolean certain;
  private final BitSet counted = new BitSet();

  private PointRanges(Field field, List<Ranges.Range> ranges, boolean certain) {
    this.field = field.name();
    this.starts = ranges.stream().mapToLong(range -> key(field.type(), range.from())).toArray();
    this.ends = ranges.stream().mapToLong(range -> key(field.type(), range.to())).toArray();
    this.certain = certain;
  }

  /** Null where the cluster does not try it. */
  static @Nullable PointRanges of(
      Source source, List<Ranges.Range> ranges, boolean hasSubs, Documents documents) {
    Field field = source.field();
    if (field == null
        || field.type() == FieldType.BOOLEAN
        || source.hasMissing()
        || documents.nesting() != Documents.Nesting.TOP
        || documents.scope().isExact()
        || IntStream.range(1, ranges.size())
            .anyMatch(at -> ranges.get(at - 1).to() > ranges.get(at).from())) {
      return null;
    }
    Scope.Part part = documents.scope().parts().get(0);
    Column column = part.shard().column(field.name());
    PointRanges points = new PointRanges(field, ranges, part.matchAll());
    for (Segment segment : part.segments()) {
      int live = 0;
      boolean plain = true;
      for (int document = segment.start(); document < segment.end(); document++) {
        live += part.shard().live().get(document) ? 1 : 0;
        plain &=
            column.end(document) - column.start(document) <= 1 && !part.weights().has(document);
      }
      boolean worthwhile =
          hasSubs ? segment.size() / ranges.size() >= DOCUMENTS_PER_RANGE : live == segment.size();
      if (worthwhile && plain && documents.countBetween(segment.start(), segment.end()) == live) {
        points.counted.set(segment.start(), segment.end());
      }
    }
    return points;
  }

  /** Whether the current document is counted in a range, given whether it truly lies there. */
  boolean contains(int position, Values values, boolean truly) {
    if (values.count() == 0 || !counted.get(values.document())) {
      return truly;
    }
    long key = values.key(values.start());
    boolean inside = key >= starts[position] && key < ends[position];
    if (inside != truly && !certain) {
      throw Code.UNSUPPORTED.refuse(
          "The value %s of field %s changes buckets if the cluster casts the ranges to the field's type, and whether it does so under this query is not modelled. Give bounds that the type holds exactly.",
          Refusal.quote(values.number(values.start())), Refusal.quote(field));
    }
    return inside;
  }

  private static long key(FieldType type, double bound) {
    return switch (type) {
      case BYTE, SHORT, INTEGER -> (int) bound;
      case HALF_FLOAT ->
          NumericUtils.doubleToSortableLong(Math.copySign(Numbers.toHalf((float) bound), bound));
      case FLOAT -> NumericUtils.doubleToSortableLong((float) bound);
      case DOUBLE -> NumericUtils.doubleToSortableLong(bound);
      default -> (long) bound;
    };
  }
}
