package dev.shardoracle.aggregation.bucket;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.Values;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code range} and {@code date_range}. A bucket includes its start and excludes its end. */
public final class Ranges extends FixedBuckets {
  /** One range. An open end is infinite. */
  public record Range(@Nullable String key, double from, double to) {}

  private final Source source;
  private final List<Range> ranges;
  private final double[] starts;
  private final double[] ends;
  private final boolean keyed;

  public Ranges(String type, Source source, List<Range> ranges, boolean keyed, Aggregations subs) {
    super(type, ranges.size(), subs);
    this.source = source;
    this.ranges =
        ranges.stream()
            .sorted(Comparator.comparingDouble(Range::from).thenComparingDouble(Range::to))
            .toList();
    this.starts = this.ranges.stream().mapToDouble(Range::from).toArray();
    this.ends = this.ranges.stream().mapToDouble(Range::to).toArray();
    this.keyed = keyed;
  }

  @Override
  public Buckets collect(Documents documents) {
    return source.hasValues() ? super.collect(documents) : identity();
  }

  @Override
  void fill(Documents documents, Groups groups) {
    PointRanges points = PointRanges.of(source, ranges, !subs().isEmpty(), documents);
    Values values = source.values(documents);
    for (int seen = 1; values.next(); seen++) {
      if (seen % 4096 == 0) {
        groups.scratch().budget().checkTime();
      }
      for (int position = 0; position < starts.length; position++) {
        boolean inside = contains(position, values);
        if (points == null ? inside : points.contains(position, values, inside)) {
          groups.add(position, values.document());
        }
      }
    }
  }

  private boolean contains(int position, Values values) {
    for (int at = values.start(); at < values.end(); at++) {
      if (values.number(at) >= starts[position] && values.number(at) < ends[position]) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String name(long key) {
    Range range = ranges.get((int) key);
    return range.key() != null ? range.key() : print(range.from()) + "-" + print(range.to());
  }

  private String print(double bound) {
    return Double.isInfinite(bound) ? "*" : source.format().formatDouble(bound).toString();
  }

  @Override
  Map<String, Object> label(long key) {
    Range range = ranges.get((int) key);
    Members label = new Members();
    if (!keyed) {
      label.put("key", name(key));
    }
    putBound(label, "from", range.from());
    putBound(label, "to", range.to());
    return label.map();
  }

  private void putBound(Members label, String name, double bound) {
    if (!Double.isInfinite(bound)) {
      label.putBare(name, bound, source.format());
    }
  }

  @Override
  Map<String, Object> json(Buckets buckets) {
    return json(buckets, keyed);
  }
}
