package dev.shardoracle.testing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;

/** Seeded ids and geometries, wide enough to meet the awkward ones. */
public record RandomRouting(Random random) {
  private static final List<String> PIECES =
      List.of(
          "a", "Z", "7", "-", "_", " ", ",", "+", "%", "/", "\"", "\\", "é", "e\u0301", "ß", "ж",
          "日", "한", "\u200b", "🚀", "𝒳");

  public String id() {
    return switch (random.nextInt(4)) {
      case 0 -> "user-" + random.nextInt(10_000_000);
      case 1 -> new UUID(random.nextLong(), random.nextLong()).toString();
      default ->
          random
              .ints(1 + random.nextInt(12), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining());
    };
  }

  /** Counts under the names that both a request and an index's settings use. */
  public Map<String, Object> geometry(int mostShards, boolean virtual) {
    int shards = 1 + random.nextInt(mostShards);
    Map<String, Object> counts = new LinkedHashMap<>(Map.of("number_of_shards", shards));
    int routingShards = 512;
    if (random.nextBoolean()) {
      routingShards = shards * (1 + random.nextInt(9));
      counts.put("number_of_routing_shards", routingShards);
    }
    if (routingShards > 2 && random.nextInt(3) == 0) {
      counts.put("routing_partition_size", 2 + random.nextInt(Math.min(routingShards - 2, 300)));
    }
    if (virtual) {
      counts.put("number_of_virtual_shards", shards * (1 + random.nextInt(6)));
    }
    return counts;
  }
}
