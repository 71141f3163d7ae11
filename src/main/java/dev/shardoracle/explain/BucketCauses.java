package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Members;
import dev.shardoracle.aggregation.bucket.Buckets;
import dev.shardoracle.aggregation.bucket.Intervals;
import dev.shardoracle.aggregation.bucket.TermsOptions;
import dev.shardoracle.aggregation.bucket.TopTerms;
import dev.shardoracle.explain.Difference.Cause;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The causes that lie with bucket aggregations: above all, terms that a shard did not send. */
final class BucketCauses {
  private final Evidence evidence;
  private final Reruns reruns;
  private final boolean batched;

  BucketCauses(Evidence evidence, Reruns reruns, boolean batched) {
    this.evidence = evidence;
    this.reruns = reruns;
    this.batched = batched;
  }

  /** The outermost bucket, on the way to this one, that lost documents that belong here. */
  @Nullable Finding lostDocuments(@Nullable Place place) {
    for (Place at = place; at != null; at = at.parent()) {
      List<Evidence.Shortfall> shortfalls = evidence.shortfalls(at);
      if (!shortfalls.isEmpty()) {
        return outermost(at, shortfalls);
      }
      if (!(at.bucketing() instanceof Intervals)) {
        return null;
      }
    }
    return null;
  }

  private Finding outermost(Place place, List<Evidence.Shortfall> shortfalls) {
    Set<Integer> shards =
        shortfalls.stream().map(Evidence.Shortfall::shard).collect(Collectors.toSet());
    Place blamed = place;
    for (Place outer = place.parent(); outer != null; outer = outer.parent()) {
      if (evidence.shortfalls(outer).stream().anyMatch(one -> shards.contains(one.shard()))) {
        blamed = outer;
      }
    }
    return blamed.bucketing() instanceof TopTerms terms
        ? dropped(blamed, terms, evidence.shortfalls(blamed))
        : new Finding(
            Cause.RANGE_BOUNDS_CAST,
            "The cluster counted "
                + blamed.path()
                + " from its points index, after casting the range's bounds to the field's type. Bounds that the type holds exactly avoid that.",
            Map.of());
  }

  private Finding dropped(Place place, TopTerms terms, List<Evidence.Shortfall> shortfalls) {
    List<Integer> shards = shortfalls.stream().map(Evidence.Shortfall::shard).sorted().toList();
    long lost = shortfalls.stream().mapToLong(one -> one.truth() - one.sent()).sum();
    TermsOptions options = terms.options();
    boolean tooFew = shortfalls.stream().allMatch(one -> one.truth() < options.shardMinDocCount());
    String why =
        tooFew
            ? "it had fewer documents there than shard_min_doc_count " + options.shardMinDocCount()
            : "it was not among the best " + options.shardSize() + " (shard_size) there";
    boolean bySlices = shortfalls.stream().anyMatch(one -> one.sent() > 0);
    return new Finding(
        tooFew ? Cause.SHARD_MIN_DOC_COUNT : Cause.SHARD_SIZE,
        String.format(
            Locale.ROOT,
            "%s was dropped on %s%s, with %d document%s: %s.",
            place.path(),
            Finding.list(shards),
            bySlices ? ", or in slices there" : "",
            lost,
            lost == 1 ? "" : "s",
            why),
        shards,
        enough(terms),
        Place.requestPath(place.parent(), place.owner()));
  }

  /** For a list of buckets that differs although no documents were lost from the bucket named. */
  Finding find(Mismatch mismatch) {
    if (mismatch.member().aggregation() instanceof TopTerms terms) {
      boolean bound = mismatch.value().equals(Mismatch.ERROR_BOUND);
      boolean byKey = terms.options().order().isByKey();
      if (byKey && mismatch.value().equals(Mismatch.OTHER) && batched && terms.minDocCount() == 0) {
        return new Finding(
            Cause.BATCHING,
            "Under a key order with min_doc_count 0, a partial merge cuts buckets without counting their documents.",
            reruns.fix(mismatch));
      }
      List<Integer> cutting = cutting(mismatch, terms);
      if (bound || !cutting.isEmpty() || terms.options().shardMinDocCount() > 1) {
        return cut(mismatch, terms, cutting, bound);
      }
    }
    return new Finding(
        Cause.ORDER_VALUE,
        "The buckets are ordered by a value that is itself not exact.",
        reruns.fix(mismatch));
  }

  private Finding cut(Mismatch mismatch, TopTerms terms, List<Integer> cutting, boolean bound) {
    String cuts =
        cutting.isEmpty()
            ? "No shard filled its shard_size"
            : "The list of terms reached shard_size "
                + terms.options().shardSize()
                + " on "
                + Finding.list(cutting);
    String detail;
    Cause cause;
    if (bound) {
      cause = Cause.ERROR_BOUND;
      detail =
          cuts
              + (cutting.isEmpty() ? ", but a partial merge did and was taken for a cut list" : "")
              + ". This is the cluster's bound on what a count may miss (-1 for unknown), not a miscount.";
    } else if (cutting.isEmpty()) {
      cause = Cause.SHARD_MIN_DOC_COUNT;
      detail =
          "Shards dropped the terms under shard_min_doc_count, which changed what is listed and counted.";
    } else {
      cause = Cause.SHARD_SIZE;
      detail = cuts + ", so the coordinator ranked and counted without the terms that were cut.";
    }
    return new Finding(
        cause,
        detail,
        cutting,
        enough(terms),
        Place.requestPath(mismatch.around(), mismatch.member()));
  }

  private List<Integer> cutting(Mismatch mismatch, TopTerms terms) {
    List<Integer> cutting = new ArrayList<>();
    evidence
        .sent(mismatch.around())
        .forEach(
            (shard, partials) -> {
              Buckets sent = (Buckets) mismatch.member().of(partials);
              // An error marks a shard whose slices cut, even if its own list came out short.
              if (sent.list().size() >= terms.options().shardSize() || sent.error() != 0) {
                cutting.add(shard);
              }
            });
    Collections.sort(cutting);
    return cutting;
  }

  /**
   * Settings under which nothing is cut and the error bounds are 0. A list of exactly shard_size
   * terms counts as cut, and so does a batch's.
   */
  private Map<String, Object> enough(TopTerms terms) {
    int most = batched ? evidence.termsInTheIndex(terms) : evidence.mostTermsOnAShard(terms);
    Members fix = new Members().put("shard_size", Math.max(terms.options().shardSize(), most + 1));
    if (terms.options().shardMinDocCount() > 1) {
      fix.put("shard_min_doc_count", 0);
    }
    return fix.map();
  }
}
