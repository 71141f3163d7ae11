package dev.shardoracle.aggregation.bucket;

import com.carrotsearch.hppc.LongArrayList;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Result;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The order of buckets: by each criterion in turn, and then by ascending key. */
public record Order(List<Criterion> criteria) {
  public static final Order KEY_ASCENDING = new Order(List.of(new ByKey(true)));
  public static final Order COUNT_DESCENDING = new Order(List.of(new ByCount(false)));

  /** One thing to order by. */
  public sealed interface Criterion {
    boolean ascending();
  }

  /** {@code _key}. */
  public record ByKey(boolean ascending) implements Criterion {}

  /** {@code _count}. */
  public record ByCount(boolean ascending) implements Criterion {}

  /** A value of a nested aggregation, perhaps reached through single buckets. */
  public record ByValue(List<Named<?>> path, @Nullable String key, boolean ascending)
      implements Criterion {
    double read(Result first) {
      Result answer = first;
      for (Named<?> step : path.subList(1, path.size())) {
        answer = step.answer(((Bucketing.Finished) answer).buckets().list().get(0).subs());
      }
      return answer.value(key);
    }

    /** A bucket whose value has been read; see {@link Aggregation#afterReading}. */
    Bucket afterReading(Bucket bucket, int depth) {
      Named<?> step = path.get(depth);
      Partials subs = bucket.subs();
      if (subs.values().get(step.position()) instanceof Result) {
        return bucket;
      }
      if (depth == path.size() - 1) {
        subs = step.afterReading(subs);
      } else {
        Buckets single = (Buckets) step.of(subs);
        Bucket inner = afterReading(single.list().get(0), depth + 1);
        subs = subs.with(step.position(), single.withList(List.of(inner)));
      }
      return new Bucket(bucket.key(), bucket.count(), bucket.error(), subs);
    }
  }

  /** Buckets to be ordered, by number, that need not exist as objects yet. */
  record Candidates(
      int size,
      IntToLongFunction key,
      IntToLongFunction count,
      BiFunction<Integer, Named<?>, Result> answer) {
    /** For an order that reads no values. */
    static Candidates of(LongArrayList keys, LongArrayList counts) {
      return new Candidates(
          keys.size(),
          keys::get,
          counts::get,
          (number, sub) -> {
            throw new IllegalStateException("Nothing is merged yet");
          });
    }

    static Candidates of(List<Bucket> buckets) {
      return new Candidates(
          buckets.size(),
          number -> buckets.get(number).key(),
          number -> buckets.get(number).count(),
          (number, sub) -> sub.answer(buckets.get(number).subs()));
    }
  }

  public boolean isByKey() {
    return criteria.get(0) instanceof ByKey;
  }

  boolean isByKeyDescending() {
    return isByKey() && !criteria.get(0).ascending();
  }

  boolean isByCountDescending() {
    return criteria.get(0) instanceof ByCount byCount && !byCount.ascending();
  }

  boolean reads(Named<?> sub) {
    return criteria.stream()
        .anyMatch(one -> one instanceof ByValue value && value.path().get(0).equals(sub));
  }

  public boolean readsValues() {
    return criteria.stream().anyMatch(ByValue.class::isInstance);
  }

  /** The buckets after the cluster has compared them; see {@link Aggregation#afterReading}. */
  List<Bucket> afterComparing(List<Bucket> buckets) {
    return criteria.get(0) instanceof ByValue first
        ? buckets.stream().map(bucket -> first.afterReading(bucket, 0)).toList()
        : buckets;
  }

  /** The best {@code size} of these buckets, best first. */
  public List<Bucket> best(List<Bucket> buckets, int size) {
    return Arrays.stream(best(Candidates.of(buckets), 0, size)).mapToObj(buckets::get).toList();
  }

  /** The numbers of the best candidates that have at least {@code minCount} documents. */
  int[] best(Candidates candidates, long minCount, int size) {
    IntBinaryOperator order = comparator(candidates);
    PriorityQueue<Integer> worstFirst = new PriorityQueue<>((a, b) -> order.applyAsInt(b, a));
    for (int number = 0; number < candidates.size(); number++) {
      if (candidates.count().applyAsLong(number) < minCount) {
        continue;
      }
      if (worstFirst.size() < size) {
        worstFirst.add(number);
      } else if (order.applyAsInt(number, worstFirst.element()) < 0) {
        worstFirst.remove();
        worstFirst.add(number);
      }
    }
    int[] best = new int[worstFirst.size()];
    for (int place = best.length - 1; place >= 0; place--) {
      best[place] = worstFirst.remove();
    }
    return best;
  }

  private IntBinaryOperator comparator(Candidates candidates) {
    IntBinaryOperator[] steps =
        Stream.concat(criteria.stream(), Stream.of(new ByKey(true)))
            .map(criterion -> comparator(criterion, candidates))
            .toArray(IntBinaryOperator[]::new);
    return (left, right) -> {
      int order = 0;
      for (int step = 0; order == 0 && step < steps.length; step++) {
        order = steps[step].applyAsInt(left, right);
      }
      return order;
    };
  }

  private static IntBinaryOperator comparator(Criterion criterion, Candidates candidates) {
    int sign = criterion.ascending() ? 1 : -1;
    if (criterion instanceof ByValue byValue) {
      double[] values = new double[candidates.size()];
      Named<?> first = byValue.path().get(0);
      Arrays.setAll(values, number -> byValue.read(candidates.answer().apply(number, first)));
      // NaN, such as an empty average, comes last in both directions.
      return (left, right) ->
          (Double.isNaN(values[left]) || Double.isNaN(values[right]) ? 1 : sign)
              * Double.compare(values[left], values[right]);
    }
    IntToLongFunction value = criterion instanceof ByKey ? candidates.key() : candidates.count();
    return (left, right) -> sign * Long.compare(value.applyAsLong(left), value.applyAsLong(right));
  }
}
