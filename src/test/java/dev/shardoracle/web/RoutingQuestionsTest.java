package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Form;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opensearch.cluster.routing.Murmur3HashFunction;
import tools.jackson.databind.JsonNode;

/** Distribution, keys, diagnosis and warnings. */
class RoutingQuestionsTest {
  private final Http oracle = Oracle.shared();

  private static int shardOf(String key, int shards) {
    return Math.floorMod(Murmur3HashFunction.hash(key), 1024) / (1024 / shards);
  }

  @Test
  void distributionIsTheMeasuredOne() {
    JsonNode answer =
        oracle
            .get("/route/distribution?number_of_shards=8&prefix=user-&from=1&to=10000&compare=4,16")
            .ok();
    assertThat(answer.get("shards").findValuesAsString("docs"))
        .containsExactly("1269", "1217", "1274", "1288", "1228", "1218", "1272", "1234");
    assertThat(answer.get("max_over_mean").asDouble()).isEqualTo(1288 / 1250.0);
    assertThat(answer.at("/compare/0/shards/0/docs").asInt()).isEqualTo(1269 + 1217);
    double expected =
        new ChiSquareTest()
            .chiSquareTest(
                new double[] {1, 1, 1, 1, 1, 1, 1, 1},
                new long[] {1269, 1217, 1274, 1288, 1228, 1218, 1272, 1234});
    assertThat(answer.at("/skew/p_value").asDouble()).isCloseTo(expected, Assertions.within(1e-9));
    assertThat(oracle.post("/route/distribution?number_of_shards=3", "[]").ok().get("shards"))
        .hasSize(3);
  }

  @Test
  void hotTenantIsFoundAmongManyButIsNoSkewOfTheHash() {
    StringBuilder csv = new StringBuilder("id,routing,weight\n");
    long[] withoutRouting = new long[8];
    for (int number = 0; number < 200_000; number++) {
      csv.append(number).append(number % 4 == 0 ? ",tenant-7,3\n" : ",t" + number + ",1\n");
      withoutRouting[shardOf(String.valueOf(number), 8)]++;
    }
    String body =
        Form.of(
            Form.part("request", "json", "{\"compare\": [{\"ignore_routing\": true}]}"),
            Form.part("docs", "csv", csv));
    JsonNode answer = oracle.post("/route/distribution?number_of_shards=8", Form.TYPE, body).ok();
    assertThat(answer.at("/heaviest/0").toString())
        .isEqualTo(
            "{\"routing\":\"tenant-7\",\"docs\":50000,\"weight\":150000.0,\"share\":0.5,\"shards\":[5],\"exact\":false}");
    assertThat(answer.at("/skew/more_than_chance").asBoolean()).isFalse();
    assertThat(answer.at("/skew/distinct_values").asLong()).isBetween(145_000L, 155_000L);
    assertThat(
            answer.at("/compare/0/shards").findValues("docs").stream()
                .mapToLong(JsonNode::asLong)
                .toArray())
        .isEqualTo(withoutRouting);
  }

  @Test
  void valueThatTurnsHotLateIsStillFound() {
    String ids =
        IntStream.range(0, 300_000)
            .mapToObj(number -> number < 290_000 ? "id" + number : "late")
            .collect(Collectors.joining("\n"));
    JsonNode heaviest =
        oracle
            .post("/route/distribution?number_of_shards=8", "text/plain", ids)
            .ok()
            .at("/heaviest/0");
    assertThat(heaviest.get("routing").asString()).isEqualTo("late");
    assertThat(heaviest.get("docs").asInt()).isBetween(9_900, 10_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 400})
  void valuesChosenForOneShardAreMoreThanChance(int count) {
    List<String> keys =
        oracle
            .get("/route/keys?number_of_shards=8&shard=3&prefix=k&count=" + count)
            .ok()
            .findValuesAsString("routing");
    assertThat(keys)
        .hasSize(count)
        .doesNotHaveDuplicates()
        .allMatch(key -> key.startsWith("k") && shardOf(key, 8) == 3);
    assertThat(
            oracle
                .post("/route/distribution?number_of_shards=8", keys)
                .ok()
                .at("/skew/more_than_chance")
                .asBoolean())
        .isTrue();
  }

  @Test
  void keysCoverEveryShardOrAreRefused() {
    List<String> keys =
        oracle.get("/route/keys?number_of_shards=64").ok().findValuesAsString("routing");
    assertThat(keys.stream().map(key -> shardOf(key, 64)).toList())
        .isEqualTo(IntStream.range(0, 64).boxed().toList());
    oracle
        .get("/route/keys?number_of_shards=8&shard=8")
        .refused(400, "invalid_value", "shard is 8");
    oracle
        .get("/route/keys?number_of_shards=8&number_of_routing_shards=8&routing_partition_size=2")
        .refused(400, "unsupported", "several shards");
  }

  @Test
  void oneRoutingValueHasOneShard() {
    assertThat(
            oracle
                .get("/route?number_of_shards=8&routing=tenant-7&to=500&format=text&h=shard")
                .okText())
        .isEqualTo("5\n".repeat(500));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "utf8_bytes",
        "remainder",
        "absolute_value",
        "hash_mod_shards",
        "routing_left_out",
        "other_routing_shards"
      })
  void manyDocumentsNameTheOneMistake(String mistake) {
    List<Map<String, Object>> documents = new ArrayList<>();
    for (int number = 0; number < 40; number++) {
      String routing = "tenant-" + number;
      int hash = Murmur3HashFunction.hash(routing);
      int observed =
          switch (mistake) {
            case "utf8_bytes" ->
                Math.floorMod(StringHelper.murmurhash3_x86_32(new BytesRef(routing), 0), 1024)
                    / 128;
            case "remainder" -> hash % 1024 / 128;
            case "absolute_value" -> Math.abs(hash) % 1024 / 128;
            case "hash_mod_shards" -> Math.floorMod(hash, 8);
            case "routing_left_out" -> shardOf("d" + number, 8);
            default -> Math.floorMod(hash, 24) / 3;
          };
      documents.add(Map.of("id", "d" + number, "routing", routing, "observed_shard", observed));
    }
    JsonNode diagnosis = oracle.post("/route?number_of_shards=8", documents).ok().get("diagnosis");
    assertThat(diagnosis.get("mistake").asString()).isEqualTo(mistake);
    assertThat(diagnosis.get("could_be_chance").asBoolean()).isFalse();
  }

  @Test
  void oneDocumentCouldBeChance() {
    JsonNode answer =
        oracle.get("/route?number_of_shards=8&id=user-42&observed_shard=5&explain").ok();
    assertThat(answer.at("/docs/0/mistakes/0").asString()).isEqualTo("utf8_bytes");
    assertThat(answer.at("/docs/0/explain/bytes").asString()).startsWith("75 00 73 00");
    assertThat(answer.at("/diagnosis/could_be_chance").asBoolean()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/route?number_of_shards=8&routing=a,b | comma_in_routing",
        "/route?number_of_shards=1025&id=a | too_many_shards",
        "/route?number_of_shards=8&routing_partition_size=4&id=1&routing=a | partition_size_ineffective",
        "/route?number_of_shards=4&number_of_virtual_shards=16&routing=user-42 | routed_search_misses",
        "/route/search-shards?number_of_shards=4&number_of_virtual_shards=16&routing=user-42 | routed_search_misses"
      })
  void warnsOfSurprises(String path, String code) {
    assertThat(oracle.get(path).ok().get("warnings").findValuesAsString("code"))
        .containsExactly(code);
    assertThat(oracle.get(path + "&format=text").header("Shard-Oracle-Warning")).contains(code);
  }

  @Test
  void routedSearchMissesVirtualShards() {
    // user-42 has partition 361 of 1,024, which is shard 1 of 4, but virtual shard 9 of 16.
    JsonNode answer =
        oracle
            .get(
                "/route/search-shards?number_of_shards=4&number_of_virtual_shards=16&routing=user-42")
            .ok();
    assertThat(answer.get("shards") + " " + answer.get("missed_shards")).isEqualTo("[1] [2]");
  }
}
