package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.differential.Differential;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Vectors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** Searches recorded from real nodes, through HTTP. */
class ReduceVectorsTest {
  @TestFactory
  Stream<DynamicTest> recordedSearchesGetTheRecordedAnswers() {
    AtomicInteger line = new AtomicInteger();
    return Stream.of("reduce", "aggregation-regressions")
        .flatMap(name -> Vectors.read(name).stream())
        .map(
            vector ->
                DynamicTest.dynamicTest(
                    line.incrementAndGet() + " " + vector.path("kind").asString(),
                    () -> check(vector)));
  }

  private static void check(JsonNode vector) {
    JsonNode answer = Oracle.shared().post("/reduce", vector.get("request")).ok();
    assertThat(
            Differential.difference("", vector.path("aggregations"), answer.path("aggregations")))
        .isNull();
    assertThat(answer.get("num_reduce_phases")).isEqualTo(vector.get("num_reduce_phases"));
    assertThat(answer.at("/hits/total/value")).isEqualTo(vector.get("total_hits"));
    assertThat(answer.at("/hits/hits").valueStream().map(hit -> hit.get("_id")))
        .containsExactlyElementsOf(vector.path("hit_ids").values());
    JsonNode explained = Oracle.shared().post("/reduce?explain", vector.get("request")).ok();
    assertThat(explained.path("aggregations")).isEqualTo(answer.path("aggregations"));
    assertThat(explained.get("differences").isEmpty())
        .isEqualTo(
            !answer.has("aggregations")
                || explained.get("exact").equals(answer.get("aggregations")));
  }
}
