package dev.shardoracle.resize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.routing.Engine;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Layout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ResizeRulesTest {
  private static final long SEED = Long.getLong("seed", 20_270_104);
  private static final ResizeRules RULES = new ResizeRules(48);

  private static Geometry randomGeometry(Random random) {
    int shards = 1 + random.nextInt(12);
    Engine engine =
        Engine.named(
            List.of("opensearch", "opensearch", "elasticsearch-6.8", "elasticsearch-9.4")
                .get(random.nextInt(4)));
    int routingShards =
        random.nextBoolean()
            ? Geometry.defaultRoutingShards(shards, engine)
            : shards * (1 + random.nextInt(400));
    int partitionSize =
        routingShards > 2 && random.nextInt(3) == 0 ? 2 + random.nextInt(routingShards - 2) : 1;
    Layout layout =
        !engine.elasticsearch() && random.nextBoolean()
            ? new Layout.Virtual(shards * (1 + random.nextInt(12)), Map.of())
            : Layout.PLAIN;
    return new Geometry(shards, routingShards, partitionSize, engine, layout);
  }

  @Test
  void everyDocumentGoesToAShardThatItsOwnShardFeeds() {
    Random random = new Random(SEED);
    for (int round = 0; round < 300; round++) {
      Geometry source = randomGeometry(random);
      for (int shards : RULES.validTargets(source)) {
        Resize resize = (Resize) RULES.resize(source, shards);
        for (int hash : random.ints(20).toArray()) {
          assertThat(resize.targetsOf(source.shardOf(hash)))
              .as("seed %d, %s", SEED, resize)
              .contains(resize.target().shardOf(hash));
        }
      }
    }
  }

  @Test
  void aRouteIsFoundWheneverAnySeriesOfResizesReachesTheCount() {
    Random random = new Random(SEED);
    Set<Integer> lengths = new HashSet<>();
    for (int round = 0; round < 300; round++) {
      Geometry source = randomGeometry(random);
      Set<Integer> reachable = reachable(source);
      for (int shards = 1; shards <= RULES.mostShards(); shards++) {
        List<Resize> route = Alternatives.of(RULES, source, shards).route();
        assertThat(!route.isEmpty())
            .as("seed %d, %s to %d", SEED, source, shards)
            .isEqualTo(reachable.contains(shards));
        lengths.add(route.size());
      }
    }
    assertThat(lengths).containsExactlyInAnyOrder(0, 1, 2);
  }

  /** A search of every series, however long. */
  private static Set<Integer> reachable(Geometry source) {
    Set<Geometry> seen = new HashSet<>();
    Deque<Geometry> open = new ArrayDeque<>(List.of(source));
    while (!open.isEmpty()) {
      Geometry from = open.remove();
      for (int shards : RULES.validTargets(from)) {
        Geometry target = ((Resize) RULES.resize(from, shards)).target();
        if (seen.add(target)) {
          open.add(target);
        }
      }
    }
    return seen.stream().map(Geometry::shards).collect(Collectors.toSet());
  }
}
