package dev.shardoracle.input.data;

import dev.shardoracle.index.Index;
import dev.shardoracle.index.Shard;
import dev.shardoracle.input.Body;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.JsonArray;
import dev.shardoracle.input.documents.BulkReader;
import dev.shardoracle.input.metadata.Targets;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.RoutedSearch;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import tools.jackson.databind.JsonNode;

/**
 * Loads the data of a search: {@code shards}, {@code docs} or a {@code _bulk} file. Every field is
 * validated, and only those that are needed are kept.
 */
public final class IndexReader {
  /** Settings that change what is indexed, or in which order. */
  private static final List<String> UNMODELLED_SETTINGS =
      List.of(
          "index.sort.field",
          "index.default_pipeline",
          "index.final_pipeline",
          "index.mapping.coerce",
          "index.mapping.ignore_malformed");

  private final Fields options;
  private final Targets targets;
  private final Plan plan;
  private final Warnings warnings;

  /**
   * @param options has {@code mappings}, {@code routing} and {@code default_routing}
   * @param needed the fields and objects that the search names
   * @param fetches whether sources will be asked for
   */
  public IndexReader(
      Fields options,
      Targets targets,
      Set<String> needed,
      boolean fetches,
      Budget budget,
      Warnings warnings) {
    this.options = options;
    this.targets = targets;
    this.warnings = warnings;
    JsonNode mappings = options.has("mappings") ? options.get("mappings") : targets.mappings();
    this.plan = new Plan(MappingsReader.read(mappings), needed, fetches, budget);
  }

  public Data shards(JsonArray json) {
    if (options.has("default_routing")) {
      throw Code.CONFLICTING_INPUT.refuse(
          "default_routing places docs, but shards are placed already. Remove it.");
    }
    Loader loader = new Loader(plan, json.body(), DocsBlock::placeName, warnings);
    Map<Integer, Fields> partials = ShardsReader.read(json, loader);
    Index index = loader.finish();
    int count = index.shards().size();
    if (targets.isGiven() && targets.standard().geometry().shardIdBound() != count) {
      throw Code.CONFLICTING_INPUT.refuse(
          "shards has %d entries, but the geometry has %d shards. Remove the geometry, or send docs.",
          count, targets.standard().geometry().shardIdBound());
    }
    Target target =
        targets.isGiven() ? targets.standard() : Target.of(Geometry.of(Math.max(1, count)), null);
    return new Data(reached(index, target), partials, loader.stored, null, 0);
  }

  public Data docs(JsonArray json) {
    Loader loader = placing(json.body(), DocsBlock::placeName);
    Target target = targets.standard();
    String routing = options.string("default_routing");
    json.readRuns(() -> new DocsBlock(plan, target, routing), loader::add);
    return placed(loader);
  }

  public Data bulk(Body body, Router router) {
    Loader loader = placing(plan.fetches() ? body.keep() : body, BulkBlock::placeName);
    BulkReader.read(
        body,
        options.string("default_routing"),
        plan.budget(),
        warnings,
        () -> new BulkBlock(plan, router),
        loader::add);
    return placed(loader);
  }

  private Loader placing(Body body, IntFunction<String> placeName) {
    Target target = targets.standard();
    for (String setting : UNMODELLED_SETTINGS) {
      if (target.settings().keySet().stream().anyMatch(name -> name.startsWith(setting))) {
        throw Code.UNSUPPORTED.refuse(
            "The index has %s, which is not modelled. Give its geometry and mappings by name.",
            setting);
      }
    }
    Document.requireWithin(
        "default_routing", options.string("default_routing"), Document.LONGEST_ROUTING_BYTES);
    plan.budget().require(Limit.SHARDS, target.geometry().shardIdBound(), "shards");
    Loader loader = new Loader(plan, body, placeName, warnings);
    Arrays.stream(target.geometry().shardIds())
        .forEach(shard -> loader.builder.declare(shard, Shard.State.DOCUMENTS));
    return loader;
  }

  private Data placed(Loader loader) {
    Target target = targets.standard();
    return new Data(
        reached(loader.finish(), target),
        Map.of(),
        loader.stored,
        target,
        loader.builder.blocks().size());
  }

  /** Leaves out the shards that the search's routing does not reach. */
  private Index reached(Index index, Target target) {
    Target.Via via = target.via();
    if (via != null && !via.dataStream()) {
      warnings.add(
          "alias_filter_ignored",
          "If the alias %s has a filter, it was not applied. Add it to the query.",
          Refusal.quote(via.name()));
    }
    Set<Integer> visited =
        RoutedSearch.of(
                target,
                options.has("routing") ? options.strings("routing") : null,
                plan.budget(),
                warnings)
            .visited();
    return new Index(
        index.mapping(),
        index.shards().stream().filter(shard -> visited.contains(shard.id())).toList());
  }
}
