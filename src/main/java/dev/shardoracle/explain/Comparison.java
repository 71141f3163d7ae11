package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Result;
import dev.shardoracle.aggregation.bucket.Bucket;
import dev.shardoracle.aggregation.bucket.Bucketing;
import dev.shardoracle.aggregation.bucket.Buckets;
import dev.shardoracle.aggregation.bucket.TopTerms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Walks an answer beside the exact one, matching buckets by key, and lists where they part. */
final class Comparison {

  private static final int MOST_KEYS_SHOWN = 20;

  private final Consumer<Mismatch> found;

  private Comparison(Consumer<Mismatch> found) {
    this.found = found;
  }

  static void run(
      Aggregations aggregations, Partials answer, Partials exact, Consumer<Mismatch> found) {
    new Comparison(found).siblings(null, aggregations, answer, exact);
  }

  /** A metric's values by dotted name, without those that only print another. */
  static Map<String, Object> values(Result result) {
    Members values = new Members();
    flatten("", result.json(), values);
    return values.map();
  }

  private static void flatten(String name, @Nullable Object json, Members values) {
    String prefix = name.isEmpty() ? "" : name + ".";
    if (name.endsWith("_as_string")) {
      return;
    }
    if (json instanceof Map<?, ?> map) {
      map.forEach((inner, value) -> flatten(prefix + inner, value, values));
    } else if (json instanceof List<?> percentiles) {
      for (Object entry : percentiles) {
        values.put(prefix + ((Map<?, ?>) entry).get("key"), ((Map<?, ?>) entry).get("value"));
      }
    } else {
      // The sign of a zero is no difference worth telling.
      values.put(name, json instanceof Double number ? (Object) (number + 0.0) : json);
    }
  }

  private void siblings(
      @Nullable Place around, Aggregations aggregations, Partials answer, Partials exact) {
    for (Named<?> member : aggregations.members()) {
      Result ours = member.answer(answer);
      Result truth = member.answer(exact);
      if (ours instanceof Bucketing.Finished left && truth instanceof Bucketing.Finished right) {
        buckets(around, member, left.buckets(), right.buckets());
      } else {
        Map<String, Object> truths = values(truth);
        values(ours)
            .forEach((name, value) -> note(around, member, null, name, value, truths.get(name)));
      }
    }
  }

  private void buckets(@Nullable Place around, Named<?> member, Buckets answer, Buckets exact) {
    Bucketing bucketing = (Bucketing) member.aggregation();
    Map<Long, Bucket> ours = byKey(answer);
    Map<Long, Bucket> truths = byKey(exact);
    for (Bucket truth : exact.list()) {
      Place place = new Place(around, member, truth.key());
      Bucket bucket = ours.get(truth.key());
      if (bucket == null) {
        note(around, member, place, "", null, Map.of("doc_count", truth.count()));
        continue;
      }
      note(around, member, place, "doc_count", bucket.count(), truth.count());
      if (bucketing instanceof TopTerms terms && terms.options().showError()) {
        note(around, member, place, Mismatch.ERROR_BOUND, bucket.error(), truth.error());
      }
      siblings(place, bucketing.subs(), bucket.subs(), truth.subs());
    }
    for (Bucket bucket : answer.list()) {
      if (!truths.containsKey(bucket.key())) {
        Place place = new Place(around, member, bucket.key());
        note(around, member, place, "", Map.of("doc_count", bucket.count()), null);
      }
    }
    List<Long> ourOrder = ours.keySet().stream().filter(truths::containsKey).toList();
    List<Long> trueOrder = truths.keySet().stream().filter(ours::containsKey).toList();
    if (!ourOrder.equals(trueOrder)) {
      int same = 0;
      while (ourOrder.get(same).equals(trueOrder.get(same))) {
        same++;
      }
      note(
          around,
          member,
          null,
          "order",
          names(bucketing, ourOrder, same),
          names(bucketing, trueOrder, same));
    }
    note(around, member, null, Mismatch.OTHER, answer.other(), exact.other());
    note(around, member, null, Mismatch.ERROR_BOUND, answer.error(), exact.error());
  }

  /** The names of the buckets, from the first that is out of place. */
  private static List<String> names(Bucketing bucketing, List<Long> keys, int from) {
    return keys.stream()
        .skip(from)
        .limit(MOST_KEYS_SHOWN)
        .map(key -> "" + bucketing.name(key))
        .toList();
  }

  private static Map<Long, Bucket> byKey(Buckets buckets) {
    Map<Long, Bucket> byKey = new LinkedHashMap<>();
    buckets.list().forEach(bucket -> byKey.put(bucket.key(), bucket));
    return byKey;
  }

  private void note(
      @Nullable Place around,
      Named<?> member,
      @Nullable Place bucket,
      String value,
      @Nullable Object answer,
      @Nullable Object exact) {
    if (!Objects.equals(answer, exact)) {
      found.accept(new Mismatch(around, member, bucket, value, answer, exact));
    }
  }
}
