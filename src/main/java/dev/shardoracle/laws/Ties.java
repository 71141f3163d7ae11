package dev.shardoracle.laws;

import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.bucket.Bucket;
import dev.shardoracle.aggregation.bucket.Bucketing;
import dev.shardoracle.aggregation.bucket.Buckets;
import dev.shardoracle.aggregation.bucket.Order;
import dev.shardoracle.aggregation.metric.Metric;
import dev.shardoracle.aggregation.metric.Total;
import dev.shardoracle.aggregation.metric.Totals;
import dev.shardoracle.aggregation.sketch.Percentiles;
import dev.shardoracle.laws.Gap.Kind;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Buckets that are ordered by an inexact value may swap places, or swap out, where they nearly tie.
 */
record Ties(Magnitudes left, Magnitudes right) {
  private record Span(double least, double most) {}

  /** What explains that these two buckets, of different keys, stand at the same place. */
  Kind explain(Bucketing bucketing, Bucket ours, Bucket theirs) {
    for (Order.Criterion criterion : bucketing.order().criteria()) {
      if (criterion instanceof Order.ByValue byValue) {
        Kind kind = byValue(byValue, ours.subs(), theirs.subs());
        if (kind != Kind.NONE) {
          return kind;
        }
      } else if (criterion instanceof Order.ByKey || ours.count() != theirs.count()) {
        break;
      }
    }
    return Kind.BREAKAGE;
  }

  /** {@link Kind#NONE} for an exact tie, which leaves it to the next criterion. */
  private Kind byValue(Order.ByValue order, Partials ourRow, Partials theirRow) {
    Named<?> last = order.path().get(order.path().size() - 1);
    Partials ours = beside(order, ourRow);
    Partials theirs = beside(order, theirRow);
    if (last.aggregation() instanceof Percentiles) {
      return Kind.DRIFT;
    }
    if (last.aggregation() instanceof Metric metric
        && metric.accuracy() == Aggregation.Accuracy.ROUNDING) {
      Span our = span(metric, (Totals) last.of(ours), order.key(), left);
      Span their = span(metric, (Totals) last.of(theirs), order.key(), right);
      return our.least > their.most || their.least > our.most ? Kind.BREAKAGE : Kind.ROUNDING;
    }
    return Double.compare(
                last.answer(ours).value(order.key()), last.answer(theirs).value(order.key()))
            == 0
        ? Kind.NONE
        : Kind.BREAKAGE;
  }

  /** The partials among which the end of the order's path stands. */
  private static Partials beside(Order.ByValue order, Partials top) {
    Partials row = top;
    for (Named<?> step : order.path().subList(0, order.path().size() - 1)) {
      row = ((Buckets) step.of(row)).list().get(0).subs();
    }
    return row;
  }

  /** Where rounding could have put the value: each sum is pushed to both ends of its slack. */
  private static Span span(
      Metric metric, Totals totals, @Nullable String key, Magnitudes magnitudes) {
    List<Totals> corners = List.of(totals);
    for (Total total : Magnitudes.SUMMED) {
      double slack = magnitudes.slack(totals, total);
      corners =
          corners.stream()
              .flatMap(
                  corner ->
                      Stream.of(-slack, slack)
                          .map(shift -> corner.with(total, corner.get(total) + shift)))
              .toList();
    }
    DoubleSummaryStatistics values =
        corners.stream()
            .mapToDouble(corner -> metric.finish(corner).value(key))
            .summaryStatistics();
    return new Span(values.getMin(), values.getMax());
  }
}
