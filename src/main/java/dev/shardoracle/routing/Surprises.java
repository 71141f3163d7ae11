package dev.shardoracle.routing;

import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import java.util.List;

/** Warns where the cluster itself will surprise the owner of an index or a document. */
public final class Surprises {
  private Surprises() {}

  public static void ofIndex(Target target, Warnings warnings) {
    Geometry geometry = target.geometry();
    int width = geometry.partitions() / geometry.shards();
    if (geometry.partitioned() && geometry.shards() > 1 && width > geometry.partitionSize()) {
      warnings.add(
          "partition_size_ineffective",
          "routing_partition_size %d counts partitions, and a shard holds %d of them, so %d%% of routing values reach just one shard. To spread them, create the index with %s %d.",
          geometry.partitionSize(),
          width,
          Math.round(100.0 * (width - geometry.partitionSize() + 1) / width),
          geometry.layout() instanceof Layout.Virtual
              ? "number_of_virtual_shards"
              : "number_of_routing_shards",
          geometry.shards());
    }
    if (geometry.shards() > Geometry.DEFAULT_MOST_SHARDS && target.uuid() == null) {
      warnings.add(
          "too_many_shards",
          "number_of_shards is %d. A cluster creates at most %d, unless its nodes raise that cap.",
          geometry.shards(),
          Geometry.DEFAULT_MOST_SHARDS);
    }
    for (String setting : List.of("index.default_pipeline", "index.final_pipeline")) {
      if (!target.settings().getOrDefault(setting, "_none").equals("_none")) {
        warnings.add(
            "ingest_pipeline",
            "The index has %s. Shards are given for the id and routing that come out of it; give those, if it changes them.",
            setting);
      }
    }
  }

  public static void ofDocument(Placement.Placed placed, Warnings warnings) {
    String routing = placed.document().routing();
    Geometry geometry = placed.target().geometry();
    if (routing != null) {
      ofRouting(routing, warnings);
      if (geometry.layout() instanceof Layout.Virtual
          && geometry.forSearch().shardOf(placed.hash()) != placed.shard()
          && !warnings.has("routed_search_misses")
          && !geometry.forSearch().shardsOf(routing).contains(placed.shard())) {
        missedBySearch(routing, placed.shard(), warnings);
      }
    }
    if (Document.hasLoneSurrogate(placed.document().id()) || Document.hasLoneSurrogate(routing)) {
      warnings.add(
          "lone_surrogate",
          "An id or routing value has a lone surrogate. The cluster hashes it as sent but stores U+FFFD, so a split silently drops about half of such documents.");
    }
  }

  public static void ofRouting(String routing, Warnings warnings) {
    if (routing.indexOf(',') >= 0 && !warnings.has("comma_in_routing")) {
      warnings.add(
          "comma_in_routing",
          "Routing %s has a comma. A write or GET takes it literally, but a routed search splits on it, and can miss the document.",
          Refusal.quote(routing));
    }
  }

  public static void missedBySearch(String routing, int shard, Warnings warnings) {
    warnings.add(
        "routed_search_misses",
        "Documents with routing %s lie on shard %d, which a search with that routing does not visit. Search without routing, and not through a routed alias.",
        Refusal.quote(routing),
        shard);
  }
}
