package dev.shardoracle.routing.diagnosis;

import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Placement;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Narrows the known mistakes down to those that give every observed shard of one index. */
public final class Diagnosis {
  private static final int MOST_ROUTING_SHARDS = 2048;
  private static final int MOST_EVIDENCE = 64;
  private static final double RARE = 0.01;

  private record Suspect(Mistake mistake, int routingShards) {}

  /**
   * A mistake that gives every observed shard, with the routing shard counts that do, if it needs
   * one.
   */
  public record Explanation(
      Mistake mistake, String description, @Nullable List<Integer> numberOfRoutingShards) {}

  /**
   * The finding.
   *
   * @param mistake the one mistake that explains every document, if there is just one
   * @param chance an upper bound on how often unrelated shards would fit some mistake as well
   */
  public record Report(
      long observed,
      long mismatches,
      @Nullable Mistake mistake,
      List<Explanation> explanations,
      @Nullable Double chance,
      @Nullable Boolean couldBeChance,
      String summary) {}

  private final List<Suspect> suspects;
  private final int tried;
  private final int shards;
  private final Set<Integer> mismatchedHashes = new HashSet<>();
  private long observed;
  private long mismatches;

  public Diagnosis(Geometry geometry) {
    shards = geometry.shards();
    int mostFactor = Math.max(8, MOST_ROUTING_SHARDS / shards);
    suspects = suspects(geometry, IntStream.rangeClosed(2, mostFactor));
    tried = suspects.size();
  }

  /**
   * The mistakes that give this one shard. Of routing shard counts, only the defaults' kind is
   * tried, since among all of them some count gives any shard.
   */
  public static List<Mistake> mistakesFor(Placement.Placed placed, int observedShard) {
    Geometry geometry = placed.target().geometry();
    IntStream doublings =
        IntStream.iterate(
            2,
            factor -> factor <= Math.max(2, Geometry.DEFAULT_MOST_SHARDS / geometry.shards()),
            factor -> factor * 2);
    return suspects(geometry, doublings).stream()
        .filter(suspect -> gives(suspect, placed, observedShard))
        .map(Suspect::mistake)
        .distinct()
        .toList();
  }

  public void add(Placement.Placed placed, int observedShard) {
    observed++;
    suspects.removeIf(suspect -> !gives(suspect, placed, observedShard));
    if (observedShard != placed.shard()) {
      mismatches++;
      if (mismatchedHashes.size() < MOST_EVIDENCE) {
        mismatchedHashes.add(placed.hash());
      }
    }
  }

  public Report report() {
    if (mismatches == 0) {
      return new Report(
          observed, 0, null, List.of(), null, null, "Every observed shard is the predicted one.");
    }
    Map<Mistake, List<Integer>> counts = new EnumMap<>(Mistake.class);
    suspects.forEach(
        suspect ->
            counts
                .computeIfAbsent(suspect.mistake(), absent -> new ArrayList<>())
                .add(suspect.routingShards()));
    List<Explanation> explanations = new ArrayList<>();
    counts.forEach(
        (mistake, fitting) ->
            explanations.add(
                new Explanation(
                    mistake,
                    mistake.description(),
                    mistake == Mistake.OTHER_ROUTING_SHARDS ? fitting : null)));
    if (explanations.isEmpty()) {
      return new Report(
          observed,
          mismatches,
          null,
          explanations,
          null,
          null,
          "No one known mistake gives every observed shard. Check the geometry, and that ids and routing values are exactly as they were sent.");
    }
    // Only documents that differ are evidence, and each fits a suspect once in as many as there are
    // shards.
    double chance = Math.min(1, tried * Math.pow(shards, -mismatchedHashes.size()));
    boolean one = explanations.size() == 1;
    String summary =
        (one
                ? "One known mistake gives every observed shard. "
                    + explanations.get(0).description()
                : explanations.size() + " known mistakes each give every observed shard.")
            + (chance >= RARE
                ? " With so few differing documents this could be chance: send more, each with its observed_shard."
                : "");
    return new Report(
        observed,
        mismatches,
        one ? explanations.get(0).mistake() : null,
        explanations,
        chance,
        chance >= RARE,
        summary);
  }

  private static List<Suspect> suspects(Geometry geometry, IntStream factors) {
    List<Suspect> suspects = new ArrayList<>();
    for (Mistake mistake : EnumSet.complementOf(EnumSet.of(Mistake.OTHER_ROUTING_SHARDS))) {
      suspects.add(new Suspect(mistake, geometry.routingShards()));
    }
    factors
        .map(factor -> factor * geometry.shards())
        .forEach(count -> suspects.add(new Suspect(Mistake.OTHER_ROUTING_SHARDS, count)));
    return suspects;
  }

  private static boolean gives(Suspect suspect, Placement.Placed placed, int observedShard) {
    return suspect.mistake().shard(placed, suspect.routingShards()) == observedShard;
  }
}
