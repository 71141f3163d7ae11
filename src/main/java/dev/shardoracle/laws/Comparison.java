package dev.shardoracle.laws;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.Result;
import dev.shardoracle.aggregation.bucket.Bucket;
import dev.shardoracle.aggregation.bucket.Bucketing;
import dev.shardoracle.aggregation.bucket.Buckets;
import dev.shardoracle.aggregation.bucket.TopTerms;
import dev.shardoracle.aggregation.metric.Total;
import dev.shardoracle.aggregation.metric.Totals;
import dev.shardoracle.aggregation.sketch.Digest;
import dev.shardoracle.aggregation.sketch.Percentiles;
import dev.shardoracle.laws.Gap.Kind;
import dev.shardoracle.search.Hit;
import dev.shardoracle.search.Page;
import dev.shardoracle.search.SearchResult;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the worst difference between two results of one search. Only what the answer shows counts.
 */
record Comparison(Side left, Side right) {
  /** Where two digests are held against each other. */
  private static final List<Double> PERCENTS = List.of(1.0, 5.0, 25.0, 50.0, 75.0, 95.0, 99.0);

  /** A digest's error in rank is up to about the width of its widest centroids. */
  private static final double CENTROIDS_OF_SLACK = 4;

  record Side(SearchResult result, Magnitudes magnitudes) {}

  Gap worst() {
    Aggregations aggregations = left.result.request().aggregations();
    return siblings(aggregations, left.result.partials(), right.result.partials())
        .under(() -> "aggregations")
        .or(hits());
  }

  private Gap hits() {
    Page page = left.result.request().page();
    Function<Side, List<Integer>> winners =
        side -> side.result.hits().winners(page).stream().map(Hit::inputPosition).toList();
    Function<Side, Long> counted = side -> Math.min(side.result.hits().total(), page.countUpTo());
    return differ(Kind.BREAKAGE, "hits.total.value", counted.apply(left), counted.apply(right))
        .or(differ(Kind.BREAKAGE, "hits.hits", winners.apply(left), winners.apply(right)));
  }

  private Gap siblings(Aggregations aggregations, Partials ours, Partials theirs) {
    Gap worst = Gap.NONE;
    for (Named<?> member : aggregations.members()) {
      worst = worst.or(one(member, ours, theirs).under(() -> "." + member.name()));
    }
    return worst;
  }

  private Gap one(Named<?> member, Partials ourRow, Partials theirRow) {
    Object ours = member.of(ourRow);
    Object theirs = member.of(theirRow);
    if (member.aggregation() instanceof Bucketing bucketing) {
      return buckets(bucketing, (Buckets) ours, (Buckets) theirs);
    }
    if (ours.equals(theirs)) {
      return Gap.NONE;
    }
    Map<String, Object> shown = member.answer(ourRow).json();
    Map<String, Object> other = member.answer(theirRow).json();
    if (shown.equals(other)) {
      return Gap.NONE;
    }
    Kind kind = Kind.BREAKAGE;
    if (ours instanceof Totals totals && withinRounding(totals, (Totals) theirs)) {
      kind = Kind.ROUNDING;
    } else if (member.aggregation() instanceof Percentiles percentiles
        && withinAccuracy(percentiles, (Digest) ours, (Digest) theirs)) {
      kind = Kind.DRIFT;
    }
    String key =
        Stream.concat(shown.keySet().stream(), other.keySet().stream())
            .filter(name -> !Objects.equals(shown.get(name), other.get(name)))
            .findFirst()
            .orElseThrow();
    return new Gap(kind, "." + key, shown.get(key), other.get(key));
  }

  private boolean withinRounding(Totals ours, Totals theirs) {
    for (Total total : Total.values()) {
      // Not the larger of the two: a merge that makes a NaN must not excuse itself by it.
      double slack =
          Math.min(left.magnitudes.slack(ours, total), right.magnitudes.slack(theirs, total));
      boolean same = Double.compare(ours.get(total), theirs.get(total)) == 0;
      if (!same
          && slack < Double.POSITIVE_INFINITY
          && !(slack > 0 && Math.abs(ours.get(total) - theirs.get(total)) <= 2 * slack)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether both hold as many values, and each percentile of one lies at a nearby rank of the
   * other.
   */
  private static boolean withinAccuracy(Percentiles percentiles, Digest ours, Digest theirs) {
    Map<String, Object> our = percentiles.describe(ours, 0);
    Map<String, Object> their = percentiles.describe(theirs, 0);
    double centroids =
        Stream.of(our, their)
            .mapToDouble(each -> ((Number) requireNonNull(each.get("centroids"))).doubleValue())
            .min()
            .orElseThrow();
    double slack = 100 * CENTROIDS_OF_SLACK / centroids;
    double[] low = percentiles(percentiles, ours, -slack);
    double[] high = percentiles(percentiles, ours, slack);
    double[] found = percentiles(percentiles, theirs, 0);
    return Objects.equals(our.get("count"), their.get("count"))
        && IntStream.range(0, found.length)
            .noneMatch(
                at ->
                    found[at] < low[at] - Math.ulp((float) low[at])
                        || found[at] > high[at] + Math.ulp((float) high[at]));
  }

  private static double[] percentiles(Percentiles like, Digest digest, double shift) {
    List<Double> percents =
        PERCENTS.stream().map(percent -> Math.max(0, Math.min(100, percent + shift))).toList();
    Result result = new Percentiles(like.source(), percents, 0, true).finish(digest);
    return percents.stream().mapToDouble(percent -> result.value(percent.toString())).toArray();
  }

  private Gap buckets(Bucketing bucketing, Buckets ours, Buckets theirs) {
    Gap keys = keys(bucketing, ours.list(), theirs.list());
    Gap worst = keys;
    LongObjectHashMap<Bucket> byKey = new LongObjectHashMap<>(theirs.list().size());
    theirs.list().forEach(bucket -> byKey.put(bucket.key(), bucket));
    for (Bucket bucket : ours.list()) {
      Bucket other = byKey.get(bucket.key());
      if (other != null) {
        Supplier<String> step =
            () ->
                bucketing.name(bucket.key()) == null
                    ? ""
                    : ".buckets[" + bucketing.name(bucket.key()) + "]";
        worst = worst.or(bucket(bucketing, bucket, other).under(step));
      }
    }
    if (bucketing instanceof TopTerms terms && keys.kind() == Kind.NONE) {
      boolean forgets = terms.options().order().isByKey() && terms.minDocCount() == 0;
      worst =
          worst
              .or(
                  differ(
                      forgets ? Kind.TERMS_BOOKKEEPING : Kind.BREAKAGE,
                      ".sum_other_doc_count",
                      ours.other(),
                      theirs.other()))
              .or(
                  differ(
                      Kind.TERMS_BOOKKEEPING,
                      ".doc_count_error_upper_bound",
                      ours.error(),
                      theirs.error()));
    }
    return worst;
  }

  private Gap bucket(Bucketing bucketing, Bucket ours, Bucket theirs) {
    Gap gap =
        differ(Kind.BREAKAGE, ".doc_count", ours.count(), theirs.count())
            .or(siblings(bucketing.subs(), ours.subs(), theirs.subs()));
    return bucketing instanceof TopTerms terms && terms.options().showError()
        ? gap.or(
            differ(
                Kind.TERMS_BOOKKEEPING,
                ".doc_count_error_upper_bound",
                ours.error(),
                theirs.error()))
        : gap;
  }

  /** Buckets that are ordered by an inexact value may swap, or swap out, where they nearly tie. */
  private Gap keys(Bucketing bucketing, List<Bucket> ours, List<Bucket> theirs) {
    Gap worst = Gap.NONE;
    for (int at = 0;
        at < Math.max(ours.size(), theirs.size()) && worst.kind() != Kind.BREAKAGE;
        at++) {
      Bucket our = at < ours.size() ? ours.get(at) : null;
      Bucket their = at < theirs.size() ? theirs.get(at) : null;
      if (our == null || their == null || our.key() != their.key()) {
        Kind kind =
            our == null || their == null
                ? Kind.BREAKAGE
                : new Ties(left.magnitudes, right.magnitudes).explain(bucketing, our, their);
        worst =
            worst.or(
                new Gap(
                    kind,
                    ".buckets[" + at + "].key",
                    our == null ? null : bucketing.name(our.key()),
                    their == null ? null : bucketing.name(their.key())));
      }
    }
    return worst;
  }

  private static Gap differ(Kind kind, String path, Object ours, Object theirs) {
    return ours.equals(theirs) ? Gap.NONE : new Gap(kind, path, ours, theirs);
  }
}
