package dev.shardoracle.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.differential.Corpus;
import dev.shardoracle.differential.Dice;
import dev.shardoracle.differential.RandomAggregations;
import dev.shardoracle.differential.RandomField;
import dev.shardoracle.differential.RandomSearches;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The laws, through HTTP: they hold for every aggregation, and catch every planted fault. */
class LawsTest {
  private static final long SEED = Long.getLong("laws.seed", 5);
  private static final String VARIED =
      """
      {"shards": [[{"n": 1, "k": "a"}, {"n": 2, "k": "a"}, {"n": 4, "k": "c"}], [{"n": 8, "k": "b"}, {"n": 3, "k": "b"}],
                  [{"n": 5, "k": "c"}, {"n": 7, "k": "c"}], [{"n": 9, "k": "d"}]],
       "query": {"range": {"n": {"gte": 0}}},
       "aggs": {"avg": {"avg": {"field": "n"}}, "min": {"min": {"field": "n"}}, "sum": {"sum": {"field": "n"}},
                "top": {"terms": {"field": "k.keyword", "size": 1, "min_doc_count": 3}}}}""";

  private final Http oracle = Oracle.shared();

  @ParameterizedTest
  @EnumSource(Fault.class)
  void catchesEveryFaultWithASmallCaseThatAClusterCanProduce(Fault fault) {
    ObjectNode request = ((ObjectNode) Http.JSON.readTree(VARIED)).put("fault", fault.label());
    JsonNode answer = oracle.post("/reduce/check", request).ok();
    assertThat(answer.get("fault").asString()).isEqualTo(fault.label());
    List<JsonNode> broken =
        answer
            .get("laws")
            .valueStream()
            .filter(law -> law.get("verdict").asString().equals("broken"))
            .toList();
    assertThat(broken).anyMatch(law -> law.at("/counterexample/possible_on_cluster").asBoolean());
    for (JsonNode law : broken) {
      ObjectNode left = (ObjectNode) law.at("/counterexample/left");
      ObjectNode right = (ObjectNode) law.at("/counterexample/right");
      assertThat(
              right.get("shards").findValues("n").size()
                  + right.get("shards").findValues("k").size())
          .isLessThanOrEqualTo(12);
      assertThat(replay(left)).as("%s", law).isNotEqualTo(replay(right));
      assertThat(replay(left.without("fault")))
          .as("%s", law)
          .isEqualTo(replay(right.without("fault")));
    }
  }

  @Test
  void withoutAFaultEveryLawHoldsExhaustively() {
    JsonNode laws = oracle.post("/reduce/check", VARIED).ok().get("laws");
    assertThat(laws.findValuesAsString("law"))
        .containsExactly("identity", "all_empty", "associativity", "commutativity", "rewrite");
    assertThat(laws.findValuesAsString("verdict")).containsOnly("holds");
    assertThat(laws.findValuesAsString("exhaustive")).containsOnly("true");
    // Batches of 2 and 3, and the 11 bracketings of four; then 24 orders, three ways each.
    assertThat(laws.at("/2/cases").asInt()).isEqualTo(13);
    assertThat(laws.at("/3/cases").asInt()).isEqualTo(72);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[[0.1], [0.2], [0.3]]", "[[1e16], [1], [1], [-1e16]]"})
  void roundingIsNotBreakageEvenWhereItIsTheWholeAnswer(String shards) {
    JsonNode laws =
        check("{\"shards\": " + shards + ", \"aggs\": {\"s\": {\"sum\": {\"field\": \"value\"}}}}");
    assertThat(laws.at("/2/verdict").asString()).isEqualTo("rounding");
    assertThat(laws.findValuesAsString("verdict")).doesNotContain("broken");
  }

  @Test
  void aDigestDriftsWhereCardinalityHolds() {
    Dice dice = new Dice(SEED);
    ObjectNode request =
        Dice.object(
            "shards",
            dice.several(8, 8, () -> dice.several(900, 900, () -> dice.random().nextGaussian())));
    for (String type : List.of("percentiles", "cardinality")) {
      JsonNode law =
          check(request.set("aggs", Dice.object("a", Map.of(type, Map.of("field", "value")))))
              .get(2);
      assertThat(law.get("verdict").asString())
          .isEqualTo(type.equals("percentiles") ? "approximate" : "holds");
      assertThat(law.get("exhaustive").asBoolean()).isFalse();
    }
  }

  @Test
  void theErrorBoundOfTermsDependsOnTheBatchesAsOnACluster() {
    JsonNode law =
        check(
                """
                {"shards": [[{"k": 1}, {"k": 1}], [{"k": 2}, {"k": 2}], [{"k": 3}]],
                 "aggs": {"t": {"terms": {"field": "k", "size": 2, "shard_size": 2}}}}""")
            .get(2);
    assertThat(law.get("verdict").asString()).isEqualTo("broken");
    assertThat(law.get("cause").asString()).contains("A real cluster does this too");
    assertThat(law.at("/difference/path").asString())
        .isEqualTo("aggregations.t.doc_count_error_upper_bound");
  }

  @Test
  void noShardsFillGapsAsAnEmptyShardDoes() {
    JsonNode laws =
        check(
            """
   {"shards": [], "mappings": {"properties": {"d": {"type": "date"}}}, "aggs": {"h": {"date_histogram": {
     "field": "d", "fixed_interval": "2h", "time_zone": "America/Sao_Paulo", "offset": "-30m",
     "extended_bounds": {"min": 1541314800000, "max": "2018-11-04T22:00:00Z"}}}}}""");
    assertThat(laws.findValuesAsString("verdict")).containsOnly("holds");
  }

  @Test
  void everyAggregationAndSearchObeysTheLaws() {
    Dice dice = new Dice(SEED);
    int count = Integer.getInteger("laws.count", 120);
    int checked = 0;
    for (int number = 0; number < count; number++) {
      List<RandomField> fields = Corpus.fields(dice);
      int shards = dice.between(1, 7);
      Corpus corpus =
          dice.oneIn(2)
              ? Corpus.routed(dice, fields, shards, 40)
              : Corpus.segmented(dice, fields, shards, 40);
      ObjectNode request =
          dice.oneIn(4)
              ? new RandomSearches(dice, corpus).search(true)
              : new RandomAggregations(dice, corpus, true).search();
      dice.maybe(4, request, "max_slice_count", () -> 2);
      String search = request.toString();
      request.setAll(corpus.request());
      if (oracle.post("/reduce", request).status() == 200) {
        checked++;
        for (JsonNode law : check(request)) {
          // The one breakage with a cause is the cluster's own, in the bookkeeping of terms.
          assertThat(law.get("verdict").asString().equals("broken") && !law.has("cause"))
              .as("seed %d: %s %s", SEED, law, search)
              .isFalse();
        }
      }
    }
    assertThat(checked).isGreaterThan(count * 3 / 4);
  }

  /** Also replays every counterexample. */
  private JsonNode check(Object request) {
    JsonNode laws = oracle.post("/reduce/check", request).ok().get("laws");
    for (JsonNode law : laws) {
      if (law.has("counterexample")) {
        assertThat(replay(law.at("/counterexample/left")))
            .as("%s", law)
            .isNotEqualTo(replay(law.at("/counterexample/right")));
      }
    }
    return laws;
  }

  private List<Object> replay(JsonNode request) {
    JsonNode answer = oracle.post("/reduce", request).ok();
    return List.of(
        answer.path("aggregations"),
        answer.at("/hits/total"),
        answer.get("hits").findValues("_id"));
  }
}
