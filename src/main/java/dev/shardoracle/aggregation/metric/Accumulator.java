package dev.shardoracle.aggregation.metric;

import dev.shardoracle.aggregation.Values;
import java.util.Set;

/** Gathers {@link Totals}: in doubles, in the cluster's order, or exactly. */
abstract sealed class Accumulator {
  long count;
  double min = Total.MIN.identity();
  double max = Total.MAX.identity();

  abstract void add(Values values, int at);

  abstract void addWeighted(Values values, int at, Values weights);

  abstract void addSums(Totals partial);

  abstract Summary summary();

  final void add(Totals partial) {
    count += partial.count();
    min = Math.min(min, partial.min());
    max = Math.max(max, partial.max());
    addSums(partial);
  }

  final void observe(double value) {
    count++;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }

  static final class Floating extends Accumulator {
    private final KahanSum sum = new KahanSum();
    private final KahanSum squares = new KahanSum();
    private final KahanSum weight = new KahanSum();

    @Override
    void add(Values values, int at) {
      double value = values.number(at);
      observe(value);
      sum.add(value);
      squares.add(value * value);
    }

    @Override
    void addWeighted(Values values, int at, Values weights) {
      double each = weights.number(weights.start());
      sum.add(values.number(at) * each);
      weight.add(each);
    }

    @Override
    void addSums(Totals partial) {
      sum.add(partial.sum());
      squares.add(partial.sumOfSquares());
      weight.add(partial.weight());
    }

    @Override
    Totals summary() {
      return new Totals(sum.value(), count, min, max, squares.value(), weight.value());
    }
  }

  static final class Exact extends Accumulator {
    private final ExactSum sum = new ExactSum();
    private final ExactSum squares = new ExactSum();
    private final ExactSum weight = new ExactSum();
    private final Set<Total> wanted;

    Exact(Set<Total> wanted) {
      this.wanted = wanted;
    }

    @Override
    void add(Values values, int at) {
      observe(values.number(at));
      if (wanted.contains(Total.SUM)) {
        ExactSum.Term term = ExactSum.Term.of(values, at);
        sum.add(term);
        if (wanted.contains(Total.SUM_OF_SQUARES)) {
          squares.addProduct(term, term);
        }
      }
    }

    @Override
    void addWeighted(Values values, int at, Values weights) {
      ExactSum.Term each = ExactSum.Term.of(weights, weights.start());
      sum.addProduct(ExactSum.Term.of(values, at), each);
      weight.add(each);
    }

    @Override
    void addSums(Totals partial) {
      sum.add(ExactSum.Term.of(partial.sum()));
      squares.add(ExactSum.Term.of(partial.sumOfSquares()));
      weight.add(ExactSum.Term.of(partial.weight()));
    }

    @Override
    Summary summary() {
      Totals nearest =
          new Totals(sum.rounded(), count, min, max, squares.rounded(), weight.rounded());
      // One division of two exact doubles is rounded once, so plain totals are their own twin.
      boolean plain = sum.isPlain() && weight.isPlain() && !wanted.contains(Total.SUM_OF_SQUARES);
      return plain
          ? nearest
          : new ExactTotals(nearest, sum.value(), squares.value(), weight.value());
    }
  }
}
