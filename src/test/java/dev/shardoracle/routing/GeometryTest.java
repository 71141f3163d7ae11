package dev.shardoracle.routing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeometryTest {
  private static int shard(int shards, String id) {
    return Geometry.of(shards).shardOf(RoutingHash.of(id));
  }

  /** Measured on a node. */
  @ParameterizedTest
  @CsvSource({
    "user-42,-1591625367,361,2,5,11",
    "user-43,1571551366,134,1,2,4",
    "tenant-7,-1321139497,727,5,11,22",
    "abc,1118836419,707,5,11,22"
  })
  void placesMeasuredIds(String id, int hash, int partition, int of8, int of16, int of32) {
    assertThat(RoutingHash.of(id)).isEqualTo(hash);
    assertThat(Geometry.of(8).partitionOf(hash)).isEqualTo(partition);
    assertThat(List.of(shard(8, id), shard(16, id), shard(32, id)))
        .containsExactly(of8, of16, of32);
  }

  @ParameterizedTest
  @CsvSource({"1,1024", "2,1024", "3,768", "5,640", "12,768", "459,918", "1024,2048"})
  void defaultsTheRoutingShardCount(int shards, int routingShards) {
    assertThat(Geometry.of(shards).routingShards()).isEqualTo(routingShards);
  }

  /** 768 routing shards are no power of two, so this takes the division that the others mask. */
  @Test
  void negativeHashWrapsUpwards() {
    assertThat(Geometry.of(6).partitionOf(-1591625367)).isEqualTo(-1591625367 + 2_072_429 * 768);
  }

  @Test
  void partitionStaysFixedAcrossSplits() {
    for (int number = 0; number < 10_000; number++) {
      String id = "user-" + number;
      int hash = RoutingHash.of(id);
      assertThat(Geometry.of(16).partitionOf(hash))
          .isEqualTo(Geometry.of(8).partitionOf(hash))
          .isEqualTo(Geometry.of(32).partitionOf(hash));
      assertThat(shard(32, id) / 4).isEqualTo(shard(16, id) / 2).isEqualTo(shard(8, id));
    }
  }

  @Test
  void idsSpreadWithinFivePercent() {
    int[] counts = new int[8];
    IntStream.rangeClosed(1, 100_000).forEach(number -> counts[shard(8, "user-" + number)]++);
    assertThat(Arrays.stream(counts))
        .allSatisfy(count -> assertThat(count).isBetween(11_875, 13_125));
  }

  @Test
  void partitionOffsetWrapsAtThirtyTwoBits() {
    Geometry geometry = new Geometry(6, 6, 4, Engine.OPENSEARCH, Layout.PLAIN);
    assertThat(geometry.shardsOf("\u0d50\u3b47")).containsExactly(0, 1, 4, 5);
  }
}
