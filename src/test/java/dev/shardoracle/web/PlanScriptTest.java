package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Shell;
import dev.shardoracle.testing.StubCluster;
import dev.shardoracle.testing.StubCluster.Response;
import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PlanScriptTest {
  private static final String SHRINK = "/split-plan?number_of_shards=4&target_shards=2";
  private static StubCluster cluster;

  @BeforeAll
  static void start() throws IOException {
    cluster = new StubCluster(null);
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  private static Shell run(String path) {
    return Shell.run(Oracle.shared().get(path + "&format=curl").okText(), cluster.http());
  }

  @Test
  void sendsExactlyTheStepsWhateverTheNames() {
    String odd = "a'b$(x)`y`;&%[1]{2}é\n!";
    String path =
        SHRINK + "&source_index=" + Http.encode(odd) + "&node=" + Http.encode("n '\"$HOME\\ é");
    cluster.answer(request -> Response.ok("{\"acknowledged\":true}"));
    Shell shell = run(path);
    assertThat(shell.status()).as(shell.output()).isZero();
    JsonNode steps = Oracle.shared().get(path).ok().get("steps");
    assertThat(cluster.requests()).hasSize(steps.size());
    for (int index = 0; index < steps.size(); index++) {
      StubCluster.Request sent = cluster.requests().get(index);
      assertThat(sent.method())
          .isEqualTo(steps.get(index).get("method").asString())
          .isNotEqualTo("DELETE");
      assertThat(sent.target()).isEqualTo(steps.get(index).get("path").asString());
      assertThat(Http.JSON.readTree(sent.body())).isEqualTo(steps.get(index).path("body"));
    }
    assertThat(URI.create(cluster.requests().get(0).target()).getPath())
        .isEqualTo("/" + odd + "/_settings");
  }

  @ParameterizedTest
  @CsvSource({"400, {}", "302, {}", "408, {}", "200, '{\"acknowledged\":false}'"})
  void stopsAtTheFirstFailure(int status, String body) {
    cluster.answer(
        request ->
            request.target().contains("_shrink") ? new Response(status, body) : Response.ok("{}"));
    Shell shell = run(SHRINK + "&node=a");
    assertThat(shell.status()).isOne();
    assertThat(cluster.requests()).last().matches(request -> request.target().contains("_shrink"));
    assertThat(shell.output())
        .contains("Stopped", "PUT /source/_settings {\"index.blocks.write\":null");
  }

  @ParameterizedTest
  @CsvSource({
    "target_shards=2, node=NAME",
    "target_shards=6&node=a, follow_route",
    "shard=1&children=2, in-place"
  })
  void sendsNothingWithoutAPlanThatCanRun(String query, String advice) {
    cluster.answer(request -> Response.ok("{}"));
    Shell shell = run("/split-plan?number_of_shards=4&" + query);
    assertThat(shell.status()).isOne();
    assertThat(shell.output()).contains("Nothing was sent", advice);
    assertThat(cluster.requests()).isEmpty();
  }
}
