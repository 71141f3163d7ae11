package dev.shardoracle.input.metadata;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.routing.Engine;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Layout;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A geometry given by name, in whole or in part. */
public record NamedGeometry(
    @Nullable Integer shards,
    @Nullable Integer routingShards,
    @Nullable Integer partitionSize,
    @Nullable Integer virtualShards,
    @Nullable Engine engine) {
  public static final NamedGeometry NONE = new NamedGeometry(null, null, null, null, null);
  public static final List<String> NAMES =
      List.of(
          "number_of_shards",
          "number_of_routing_shards",
          "routing_partition_size",
          "number_of_virtual_shards",
          "created_by");

  /** Searches and explanations walk every offset of a partition, so its size must be bounded. */
  private static final int LARGEST_PARTITION = 65_536;

  private static final int MOST_SHARDS = 1 << 29;

  public static NamedGeometry read(Fields fields) {
    String engine = fields.string("created_by");
    // The cluster prints -1 for an index without virtual shards.
    int virtualShards = fields.integer("number_of_virtual_shards", -1, Integer.MAX_VALUE, -1);
    return new NamedGeometry(
        fields.integer("number_of_shards", 1, MOST_SHARDS),
        fields.integer("number_of_routing_shards", 1, Integer.MAX_VALUE),
        fields.integer("routing_partition_size", 1, LARGEST_PARTITION),
        virtualShards == -1 ? null : virtualShards,
        engine == null ? null : Engine.named(engine));
  }

  /** These values, with the other's where these are absent. */
  public NamedGeometry over(NamedGeometry other) {
    return new NamedGeometry(
        shards != null ? shards : other.shards,
        routingShards != null ? routingShards : other.routingShards,
        partitionSize != null ? partitionSize : other.partitionSize,
        virtualShards != null ? virtualShards : other.virtualShards,
        engine != null ? engine : other.engine);
  }

  /** The geometry of a new index with these values, and the cluster's defaults for the rest. */
  public Geometry geometry() {
    if (shards == null) {
      throw Code.MISSING_VALUE.refuse(
          "number_of_shards is missing. Give it, paste the index's metadata as the body, or name an index of the configured cluster with index=.");
    }
    Engine creator = requireNonNullElse(engine, Engine.OPENSEARCH);
    return new Geometry(
        shards,
        routingShards != null ? routingShards : Geometry.defaultRoutingShards(shards, creator),
        requireNonNullElse(partitionSize, 1),
        creator,
        virtualShards == null ? Layout.PLAIN : new Layout.Virtual(virtualShards, Map.of()));
  }

  /** Refuses a value that contradicts what the index is known to have. */
  void requireAgreement(Geometry known) {
    requireSame("number_of_shards", shards, known.shards());
    requireSame("number_of_routing_shards", routingShards, known.routingShards());
    requireSame("routing_partition_size", partitionSize, known.partitionSize());
    requireSame(
        "number_of_virtual_shards",
        virtualShards,
        known.layout() instanceof Layout.Virtual virtual ? virtual.count() : "none");
    if (engine != null && !engine.routesLike(known.engine())) {
      requireSame("created_by", engine.label(), known.engine().label());
    }
  }

  private static void requireSame(String name, @Nullable Object given, Object known) {
    if (given != null && !given.equals(known)) {
      throw Code.CONFLICTING_INPUT.refuse(
          "%s is [%s], but the index's metadata says [%s]. Remove one of the two.",
          name, given, known);
    }
  }
}
