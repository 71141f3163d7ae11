package dev.shardoracle.routing.distribution;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.RoutingHash;
import dev.shardoracle.routing.Surprises;
import dev.shardoracle.routing.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Counts documents for several variants in one pass, in memory that does not grow with them. */
public final class Census {
  private static final int HEAVIEST_LISTED = 10;
  private static final int BYTES_A_SHARD = 160;

  private final List<Tally> tallies = new ArrayList<>();
  private final DistinctSample keys = new DistinctSample();
  private final DistinctSample ids = new DistinctSample();
  private final HeavyValues heavy;
  private final boolean needsIds;
  private final boolean samplesIds;
  private long total;
  private double totalWeight;
  private boolean weighted;
  private long unplaced;

  /** The first variant is the index that the documents are for. */
  public Census(List<Variant> variants, Budget budget) {
    budget.require(Limit.GEOMETRIES, variants.size(), "geometries to compare");
    for (Variant variant : variants) {
      int bound = variant.geometry().shardIdBound();
      budget.require(Limit.SHARDS, bound, "shards");
      budget.reserve((long) bound * BYTES_A_SHARD);
      tallies.add(new Tally(variant));
    }
    heavy = new HeavyValues(budget);
    samplesIds = variants.stream().anyMatch(Variant::ignoreRouting);
    needsIds =
        samplesIds || variants.stream().anyMatch(variant -> variant.geometry().partitioned());
  }

  /**
   * Counts a whole stream. Rows of a {@code _bulk} body that put no document on a known shard are
   * left out, with a warning.
   */
  public void addAll(DocumentStream documents, Router router, Warnings warnings) {
    boolean bareIdsPlace =
        tallies.stream().noneMatch(tally -> tally.variant().geometry().partitioned());
    documents.forEachBatch(
        batch -> {
          int[] hashes = bareIdsPlace ? router.bareIdHashes(batch) : null;
          if (hashes != null) {
            addBareIds(batch, hashes);
          } else {
            router.place(batch).forEach(placement -> add(placement, warnings));
          }
        });
  }

  private void add(Placement placement, Warnings warnings) {
    Document.Action action = placement.document().action();
    if (placement instanceof Placement.Unplaced row) {
      if (unplaced++ == 0) {
        warnings.add(
            "rows_not_counted",
            "Rows without a known shard are not counted. The first is line %d: %s",
            requireNonNull(action).line(),
            row.reason().detail());
      }
    } else if (action != null && action.verb() == Verb.DELETE) {
      warnings.add("deletes_not_counted", "Deletes add no document, so they are not counted.");
    } else if (placement instanceof Placement.Placed placed) {
      Surprises.ofDocument(placed, warnings);
      Document document = placed.document();
      // Only a partitioned index places by more than the key's hash.
      add(
          document,
          placed.shard(),
          placed.target().geometry().partitioned() ? keyHash(document) : placed.hash());
    }
  }

  /** Counts one document that lies on the given shard of the first variant. */
  public void add(Document document, int shard) {
    add(document, shard, keyHash(document));
  }

  private static int keyHash(Document document) {
    return RoutingHash.of(requireNonNull(document.key()));
  }

  private void add(Document document, int shard, int keyHash) {
    int idHash = needsIds && document.id() != null ? RoutingHash.of(document.id()) : 0;
    double weight = requireNonNullElse(document.weight(), 1.0);
    tallies.get(0).add(shard, weight);
    for (int index = 1; index < tallies.size(); index++) {
      Tally tally = tallies.get(index);
      Geometry geometry = tally.variant().geometry();
      requirePlaceable(document, tally.variant());
      tally.add(
          geometry.shardOf(
              tally.variant().ignoreRouting() ? idHash : geometry.hash(keyHash, idHash)),
          weight);
    }
    weighted |= document.weight() != null;
    total++;
    totalWeight += weight;
    keys.add(keyHash);
    if (samplesIds) {
      ids.add(idHash);
    }
    heavy.follow(totalWeight, total);
    if (heavy.admits(keyHash, weight)) {
      heavy.add(requireNonNull(document.key()), keyHash, weight, document.routing() != null);
    }
  }

  /** The same as {@link #add(Document, int)} for each, a column at a time and with no objects. */
  private void addBareIds(DocumentBatch batch, int[] hashes) {
    int size = batch.size();
    for (Tally tally : tallies) {
      tally.addAll(hashes, size);
    }
    total += size;
    totalWeight += size;
    heavy.follow(totalWeight, total);
    for (int index = 0; index < size; index++) {
      int hash = hashes[index];
      keys.add(hash);
      if (samplesIds) {
        ids.add(hash);
      }
      if (heavy.admits(hash, 1)) {
        heavy.add(requireNonNull(batch.documents().get(index).id()), hash, 1, false);
      }
    }
  }

  private static void requirePlaceable(Document document, Variant variant) {
    boolean partitioned = variant.geometry().partitioned();
    if (document.id() == null && (partitioned || variant.ignoreRouting())) {
      throw Code.MISSING_VALUE.refuse(
          "The document with routing %s has no id, which a comparison with routing_partition_size or ignore_routing needs. Give ids.",
          Refusal.quote(document.routing()));
    }
    if (document.routing() == null && partitioned) {
      throw Code.ROUTING_REQUIRED.refuse(
          "Document %s has no routing value, which the compared routing_partition_size %d requires. Give it a routing.",
          Refusal.quote(document.id()), variant.geometry().partitionSize());
    }
  }

  /** How many {@code _bulk} rows had no known shard. */
  public long unplaced() {
    return unplaced;
  }

  /** One distribution for each variant, in order. */
  public List<Distribution> finish() {
    List<HeavyValues.Entry> heaviest = heavy.heaviest(HEAVIEST_LISTED, weighted);
    return tallies.stream()
        .map(tally -> distribution(tally, tally.variant().ignoreRouting() ? List.of() : heaviest))
        .toList();
  }

  private Distribution distribution(Tally tally, List<HeavyValues.Entry> heaviest) {
    Geometry geometry = tally.variant().geometry();
    List<Distribution.Shard> shards = tally.shards();
    return new Distribution(
        tally.variant(),
        total,
        totalWeight,
        weighted,
        shards,
        maxOverMean(shards, Distribution.Shard::docs, (double) total),
        maxOverMean(shards, Distribution.Shard::weight, totalWeight),
        heaviest.stream()
            .map(
                entry ->
                    new Distribution.Heavy(
                        entry.value,
                        entry.docs,
                        entry.weight,
                        totalWeight == 0 ? 0 : entry.weight / totalWeight,
                        geometry.shardsOf(entry.value),
                        heavy.isExact()))
            .toList(),
        Skew.of(tally.variant().ignoreRouting() ? ids : keys, geometry));
  }

  private static double maxOverMean(
      List<Distribution.Shard> shards, ToDoubleFunction<Distribution.Shard> amount, double sum) {
    return sum == 0
        ? 0
        : shards.stream().mapToDouble(amount).max().orElseThrow() / (sum / shards.size());
  }
}
