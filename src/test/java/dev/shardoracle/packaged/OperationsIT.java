package dev.shardoracle.packaged;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Packaged;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What an operator sees: logs, build information, and no other actuator endpoint. */
class OperationsIT {
  private static Packaged service;

  @BeforeAll
  static void start() {
    service = Packaged.start(Map.of("LOGGING_STRUCTURED_FORMAT_CONSOLE", "ecs"));
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @Test
  void logsAreJsonAndHoldNoIdsOrDocuments() throws IOException {
    Http http = service.http();
    http.get("/route?number_of_shards=8&id=private").ok();
    http.get("/route?number_of_shards=private&id=private");
    http.get("/private");
    http.get("/swagger-ui/private%5c..%5c");
    http.post("/route?number_of_shards=8", "{\"docs\": [{\"private\": private");
    http.post("/route?number_of_shards=8", "private/private", "private");
    http.send("PUT", "/route?id=private", "{}");
    try (Stalled clients = new Stalled(service)) {
      for (String request :
          List.of(
              "GET /route?id=privaté HTTP/1.1\r\nHost: localhost",
              "GET /route?id=private%zz HTTP/1.1\r\nHost: localhost",
              "GET /actuator/health?id=private%zz HTTP/1.1\r\nHost: localhost",
              "GET /route HTTP/1.1\r\nHost: private_!",
              "GET /route HTTP/1.1\r\nHost: localhost\r\nCookie: private=\"a b;,")) {
        assertThat(Stalled.statusLine(clients.send(request + "\r\n\r\n")))
            .as(request)
            .matches("HTTP/1.1 [24]0.");
      }
    }
    assertThat(service.log()).doesNotContain("privat");
    assertThat(service.log().lines())
        .isNotEmpty()
        .allSatisfy(line -> assertThat(Http.JSON.readTree(line).has("@timestamp")).isTrue());
  }

  @Test
  void infoNamesTheBuild() {
    JsonNode info = service.http().get("/actuator/info").ok();
    assertThat(info.at("/build/artifact").asString()).isEqualTo("shard-oracle");
    assertThat(info.at("/build/version").asString()).matches("\\d+\\.\\d+.*");
    assertThat(info.at("/java/version").asString()).isEqualTo(System.getProperty("java.version"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "/env",
        "/beans",
        "/configprops",
        "/heapdump",
        "/threaddump",
        "/loggers",
        "/metrics",
        "/mappings",
        "/sbom",
        "/shutdown"
      })
  void noOtherActuatorEndpointIsServed(String path) {
    service.http().get("/actuator" + path).refused(404, "not_found");
  }

  @Test
  void aLimitThatMakesNoSenseStopsTheStart() {
    assertThatThrownBy(() -> Packaged.start("--shard-oracle.limits.documents=0"))
        .hasMessageContaining("shard-oracle.limits.documents is 0");
    assertThatThrownBy(() -> Packaged.start("--shard-oracle.limits.document=5"))
        .hasMessageContaining("Did you mean [shard-oracle.limits.documents]");
  }
}
