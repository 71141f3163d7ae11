package dev.shardoracle.output;

import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.InPlaceSplits;
import dev.shardoracle.routing.Layout;
import dev.shardoracle.routing.Target;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A geometry as answers repeat it, with the defaults filled in. */
public record GeometryView(
    @Nullable String index,
    @Nullable String uuid,
    @Nullable String alias,
    int numberOfShards,
    @Nullable Integer numberOfRoutingShards,
    int routingPartitionSize,
    @Nullable Integer numberOfVirtualShards,
    @Nullable String createdBy,
    @Nullable Map<Integer, List<InPlaceSplits.Range>> inPlaceSplits) {

  public static GeometryView of(Geometry geometry) {
    return of(Target.of(geometry, null));
  }

  /** Without the ranges of in-place splits, which may be too long for a header. */
  GeometryView counts() {
    return new GeometryView(
        index,
        uuid,
        alias,
        numberOfShards,
        numberOfRoutingShards,
        routingPartitionSize,
        numberOfVirtualShards,
        createdBy,
        null);
  }

  public static GeometryView of(Target target) {
    Geometry geometry = target.geometry();
    return new GeometryView(
        target.name(),
        target.uuid(),
        target.via() == null ? null : target.via().name(),
        geometry.shards(),
        target.routingShardsKnown() ? geometry.routingShards() : null,
        geometry.partitionSize(),
        geometry.layout() instanceof Layout.Virtual virtual ? virtual.count() : null,
        geometry.engine().elasticsearch() ? geometry.engine().label() : null,
        geometry.layout() instanceof InPlaceSplits splits ? splits.ranges() : null);
  }
}
