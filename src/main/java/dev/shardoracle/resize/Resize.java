package dev.shardoracle.resize;

import dev.shardoracle.routing.Geometry;
import java.util.ArrayList;
import java.util.List;

/** A split, shrink or clone into a new index. */
public record Resize(Geometry source, Geometry target) implements Outcome.Allowed {
  @Override
  public Operation operation() {
    return Operation.between(source.shards(), target.shards());
  }

  @Override
  public List<Integer> targetsOf(int shard) {
    boolean modulo = source.engine().routesByModulo();
    if (target.shards() <= source.shards()) {
      return List.of(
          modulo ? shard % target.shards() : shard / (source.shards() / target.shards()));
    }
    int factor = target.shards() / source.shards();
    List<Integer> targets = new ArrayList<>(factor);
    for (int part = 0; part < factor; part++) {
      targets.add(modulo ? shard + part * source.shards() : shard * factor + part);
    }
    return targets;
  }

  /** Whether the request must name the target's routing shard count, which is not the default. */
  boolean choosesRoutingShards() {
    return ResizeRules.startsAfresh(source)
        && target.routingShards()
            != Geometry.defaultRoutingShards(target.shards(), target.engine());
  }
}
