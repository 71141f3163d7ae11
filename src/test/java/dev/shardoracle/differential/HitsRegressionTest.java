package dev.shardoracle.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Vectors;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Random searches on which we once differed from a node, with that node's answers. */
class HitsRegressionTest {
  @Test
  void recordedMismatchesStayFixed() {
    for (JsonNode vector : Vectors.read("hits-regressions")) {
      JsonNode ours =
          HitsLiveTest.compared(Oracle.shared().post("/reduce", vector.get("request")).ok());
      assertThat(
              Differential.difference(
                  "",
                  ((ObjectNode) vector).without(List.of("kind", "request")),
                  Http.JSON.readTree(ours.toString())))
          .isNull();
    }
  }
}
