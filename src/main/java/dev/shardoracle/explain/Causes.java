package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.bucket.Bucketing;
import dev.shardoracle.aggregation.metric.Metric;
import dev.shardoracle.aggregation.metric.Totals;
import dev.shardoracle.explain.Difference.Cause;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Says why a place differs. Lost documents come first, since they change all that lies inside. */
final class Causes {
  private final Evidence evidence;
  private final Reruns reruns;
  private final BucketCauses buckets;
  private final Map<Optional<Place>, Map<Named<?>, Finding>> sketches = new HashMap<>();

  Causes(Evidence evidence, Reruns reruns, int phases) {
    this.evidence = evidence;
    this.reruns = reruns;
    this.buckets = new BucketCauses(evidence, reruns, phases > 1);
  }

  Difference explain(Mismatch mismatch) {
    Finding finding = find(mismatch);
    return new Difference(
        mismatch.path(),
        mismatch.answer(),
        mismatch.exact(),
        finding.cause(),
        finding.detail(),
        finding.shards(),
        finding.fix(),
        finding.fixAt());
  }

  private Finding find(Mismatch mismatch) {
    if (reruns.blamesFault(mismatch)) {
      return new Finding(
          Cause.FAULT,
          "The planted fault changed this. Remove fault to see a real cluster's answer.",
          Map.of());
    }
    if (mismatch.member().aggregation() instanceof Bucketing bucketing
        && evidence.aborted(bucketing)) {
      return new Finding(
          Cause.UNMAPPED_MIN,
          "It holds only min of unmapped fields, which makes the cluster stop collecting it. Map the field, or give it a missing value.",
          Map.of());
    }
    Finding lost =
        buckets.lostDocuments(mismatch.bucket() != null ? mismatch.bucket() : mismatch.around());
    if (lost != null) {
      return lost;
    }
    Aggregation<?> aggregation = mismatch.member().aggregation();
    if (aggregation instanceof Bucketing) {
      return buckets.find(mismatch);
    }
    if (aggregation instanceof Metric metric) {
      return arithmetic(mismatch, metric);
    }
    return sketches
        .computeIfAbsent(Optional.ofNullable(mismatch.around()), place -> new HashMap<>())
        .computeIfAbsent(mismatch.member(), member -> sketch(mismatch));
  }

  private Finding sketch(Mismatch mismatch) {
    Aggregation<?> aggregation = mismatch.member().aggregation();
    Documents documents = evidence.documents(mismatch.around());
    return new Finding(
        Cause.SKETCH,
        aggregation.type() + " is estimated from a sketch of the values, not from all of them.",
        List.of(),
        documents.scope().briefly(() -> aggregation.exactSettings(documents)),
        Place.requestPath(mismatch.around(), mismatch.member()));
  }

  private Finding arithmetic(Mismatch mismatch, Metric metric) {
    // Merging what the shards sent, but exactly, tells on which side the loss arose.
    List<Totals> sent =
        evidence.sent(mismatch.around()).values().stream()
            .map(partials -> (Totals) mismatch.member().of(partials))
            .toList();
    Object merged = Comparison.values(metric.exact(evidence.none(), sent)).get(mismatch.value());
    String where =
        Objects.equals(merged, mismatch.exact())
            ? " What the shards sent was good enough; the loss came afterwards, in merging or finishing."
            : " The loss began on the shards, before the coordinator merged anything.";
    Map<String, Object> fix = reruns.fix(mismatch);
    if (mismatch.answer() instanceof Double answer && !Double.isFinite(answer)) {
      return new Finding(Cause.OVERFLOW, "A running sum passed the largest double." + where, fix);
    }
    boolean spread = mismatch.value().startsWith("variance") || mismatch.value().startsWith("std_");
    if (spread && isFarOff(mismatch)) {
      return new Finding(
          Cause.CANCELLATION,
          "The variance is the difference of two rounded sums, which cancel when the values are large and close together.",
          fix);
    }
    return new Finding(
        Cause.ROUNDING, "The cluster computes in doubles, rounding at each step." + where, fix);
  }

  private static boolean isFarOff(Mismatch mismatch) {
    return mismatch.answer() instanceof Double answer
        && mismatch.exact() instanceof Double exact
        && Math.abs(answer - exact) > 1e-12 * Math.abs(exact);
  }
}
