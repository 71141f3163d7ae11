package dev.shardoracle.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.refusal.Limit;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Packaged;
import java.io.IOException;
import java.net.Socket;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Each limit is a setting: input at it is served, and input past it is refused by its name. */
class LimitsIT {
  private static final String ROUTE = "/route?number_of_shards=8";
  private static final Map<Limit, Integer> LOWERED =
      Map.ofEntries(
          Map.entry(Limit.BODY_BYTES, 3_000_000),
          Map.entry(Limit.LINE_BYTES, 100_000),
          Map.entry(Limit.OPTION_BYTES, 2_000),
          Map.entry(Limit.DOCUMENTS, 1_000),
          Map.entry(Limit.GENERATED_IDS, 500),
          Map.entry(Limit.NESTING, 3),
          Map.entry(Limit.BUCKETS, 20),
          Map.entry(Limit.SHARDS, 64),
          Map.entry(Limit.GEOMETRIES, 4),
          Map.entry(Limit.KEYS, 10));
  private static Packaged service;
  private static Packaged cramped;

  @BeforeAll
  static void start() {
    service =
        Packaged.start(
            Stream.concat(
                    LOWERED.entrySet().stream()
                        .map(limit -> "--" + limit.getKey().setting() + "=" + limit.getValue()),
                    Stream.of("--shard-oracle.limits.law-cases=8"))
                .toArray(String[]::new));
    cramped =
        Packaged.start(
            "--shard-oracle.limits.seconds=4",
            "--shard-oracle.limits.disk-bytes=8MB",
            "--shard-oracle.limits.memory-bytes=8MB");
  }

  @AfterAll
  static void stop() throws IOException {
    try (Packaged first = service;
        Packaged second = cramped) {
      first.assertIdle();
      second.assertIdle();
    }
  }

  /** {@link SlowClientIT} tries WAIT_SECONDS. */
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"LAW_CASES", "SECONDS", "WAIT_SECONDS"})
  void servesAtTheLimitAndRefusesPastIt(Limit limit) {
    int most = LOWERED.get(limit);
    send(limit, most).okText();
    send(limit, most + 1).refused(413, "limit_exceeded", limit.setting(), String.valueOf(most));
  }

  private static Http.Reply send(Limit limit, int amount) {
    Http http = service.http();
    String sum = "{\"sum\":{\"field\":\"value\"}}";
    return switch (limit) {
      case BODY_BYTES -> http.post(ROUTE, "text/plain", "\n".repeat(amount));
      case LINE_BYTES ->
          http.post(
              ROUTE,
              "application/x-ndjson",
              "{\"delete\":{\"_id\":\"a\"}}".concat(" ".repeat(amount)).substring(0, amount)
                  + "\n");
      case OPTION_BYTES ->
          http.post(
              "/route/search-shards?number_of_shards=8",
              "{\"routing\":[\"" + "x".repeat(amount - 4) + "\"]}");
      case DOCUMENTS -> http.post(ROUTE, "text/plain", "a\n".repeat(amount));
      case GENERATED_IDS -> http.get(ROUTE + "&to=" + amount);
      case NESTING ->
          reduce(
              "[[1]]",
              "{\"missing\":{\"field\":\"value\"},\"aggs\":{\"a\":".repeat(amount - 1)
                  + sum
                  + "}}".repeat(amount - 1));
      case BUCKETS ->
          reduce("[[1," + amount + "]]", "{\"histogram\":{\"field\":\"value\",\"interval\":1}}");
      case SHARDS -> reduce("[" + "[1],".repeat(amount - 1) + "[1]]", sum);
      case GEOMETRIES ->
          http.get(
              "/route/distribution?number_of_shards=8&id=a&compare=2" + ",2".repeat(amount - 2));
      case KEYS -> http.get("/route/keys?number_of_shards=8&shard=0&count=" + amount);
      default -> throw new IllegalArgumentException("No request is written for " + limit);
    };
  }

  private static Http.Reply reduce(String shards, String aggregation) {
    return service
        .http()
        .post("/reduce", "{\"shards\":" + shards + ",\"aggs\":{\"a\":" + aggregation + "}}");
  }

  @Test
  void aLawCheckTriesNoMoreCasesThanItsLimit() {
    String request =
        "{\"shards\":[[1],[2],[3],[4],[5],[6]],\"aggs\":{\"a\":{\"max\":{\"field\":\"value\"}}}}";
    JsonNode laws = service.http().post("/reduce/check", request).ok().path("laws");
    assertThat(laws.valueStream().mapToInt(law -> law.get("cases").asInt()).sum()).isBetween(4, 8);
    assertThat(laws).anyMatch(law -> !law.get("exhaustive").asBoolean());
  }

  @Test
  void aDeclaredLengthIsRefusedBeforeTheBodyIsSent() throws IOException {
    try (Stalled clients = new Stalled(service)) {
      assertThat(Stalled.statusLine(clients.upload(ROUTE, 1L << 40, new byte[0]))).endsWith("413");
    }
  }

  @Test
  void aRefusalReachesAClientThatUploadsFarPastTheLimit() throws IOException {
    Upfront answer = Upfront.post(service, ROUTE, "text/plain", new byte[60_000_000]);
    assertThat(answer.status()).isEqualTo(413);
    assertThat(answer.start()).contains(Limit.BODY_BYTES.setting());
  }

  @Test
  void aBodyOfUndeclaredLengthIsCounted() throws IOException {
    try (Stalled clients = new Stalled(service)) {
      Socket client =
          clients.send(
              "POST "
                  + ROUTE
                  + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\nTransfer-Encoding: chunked\r\n\r\n"
                  + ("1000\r\n" + "\n".repeat(0x1000) + "\r\n").repeat(5_000)
                  + "0\r\n\r\n");
      assertThat(Stalled.statusLine(client)).endsWith("413");
    }
  }

  @Test
  void temporaryDiskAndMemoryAreLimited() {
    cramped
        .http()
        .post(ROUTE, "text/plain", "\n".repeat(9 << 20))
        .refused(413, "limit_exceeded", "shard-oracle.limits.disk-bytes");
    cramped
        .http()
        .get("/route/keys?number_of_shards=8&shard=0&count=100000&prefix=" + "x".repeat(100))
        .refused(413, "limit_exceeded", "shard-oracle.limits.memory-bytes");
  }

  /** Fast enough not to be a slow client, and without an end. */
  @Test
  void timeIsLimited() throws Exception {
    try (Stalled clients = new Stalled(cramped)) {
      Socket client =
          clients.upload("/route/distribution?number_of_shards=8", 1 << 30, new byte[0]);
      while (client.getInputStream().available() == 0) {
        client.getOutputStream().write(Inputs.ids(1_000));
        Thread.sleep(100);
      }
      client.shutdownOutput();
      assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 413")
          .contains(Limit.SECONDS.setting());
    }
  }

  @Test
  void aQueryTooLongForTheServerIsAProblemToo() {
    service
        .http()
        .get(ROUTE + "&id=" + "x".repeat(70_000))
        .refused(413, "limit_exceeded", "server.max-http-request-header-size");
  }
}
