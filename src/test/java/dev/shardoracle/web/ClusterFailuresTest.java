package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.StubCluster;
import dev.shardoracle.testing.StubCluster.Response;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A cluster that is slow, refuses, or answers in part. Each test uses a name not yet cached. */
class ClusterFailuresTest {
  private static final String PAGE =
      "{\"_scroll_id\": \"s\", \"timed_out\": %s, \"_shards\": {\"total\": 1, \"successful\": %d, \"failed\": %d}, \"hits\": {\"total\": {\"value\": %d}, \"hits\": [%s]}}";
  private static final String HIT = "{\"_id\": \"a\"}";
  private static StubCluster cluster;
  private static Oracle service;
  private static Http oracle;

  private final String index = LiveNode.freshName();
  private final String route = "/route?id=user-42&index=" + index;

  @BeforeAll
  static void start() throws IOException {
    cluster = new StubCluster(null);
    service =
        Oracle.start(
            "--shard-oracle.cluster.url=" + cluster.http().base() + "/prefix/",
            "--shard-oracle.cluster.timeout=3s");
    oracle = service.http();
  }

  @AfterAll
  static void stop() {
    service.close();
    cluster.close();
  }

  @ParameterizedTest
  @CsvSource({
    "302, {}, never followed",
    "401, {}, credentials",
    "503, '{\"error\": {\"type\": \"cluster_manager_not_discovered_exception\"}}', cluster manager not discovered",
    "502, <html>, HTTP 502",
    "200, <html>, not JSON",
    "200, {}, not cluster state"
  })
  void aBadAnswerIsA502WithItsCause(int status, String body, String cause) {
    cluster.answer(request -> new Response(status, body));
    oracle.get(route).refused(502, "cluster_error", cause);
    assertThat(cluster.requests()).hasSize(1);
  }

  @Test
  void anEndlessAnswerIsCutOff() {
    cluster.answer(request -> Response.ok(" ".repeat(5 << 20)));
    oracle.get(route).refused(502, "cluster_error", "bytes");
  }

  @Test
  void aNameCannotReachAnotherPath() {
    cluster.answer(request -> Response.ok("{\"cluster_name\": \"stub\"}"));
    for (String name :
        List.of("..", "a/b", "a?b", "a#b", "*", "a,b", "_all", "other:a", "<a-{now}>", "")) {
      oracle.get("/route?id=a&index=" + Http.encode(name)).refused(404, "index_not_found");
    }
    assertThat(cluster.requests()).isEmpty();
    oracle.get("/route?id=a&index=" + Http.encode("%2e%2e;a&b")).refused(404, "index_not_found");
    assertThat(cluster.requests().get(0).target())
        .startsWith("/prefix/_cluster/state/metadata/%252e%252e%3Ba%26b?");
  }

  @Test
  void anAnswerThatStallsHalfwayTimesOut() {
    cluster.answer(request -> new Response(0, "{"));
    oracle.get(route).refused(504, "cluster_timeout", "3000 ms");
  }

  @Test
  void aStalledClusterLeavesThreadsForOtherCalls() {
    ExecutorService callers = Executors.newCachedThreadPool();
    try (Oracle patient =
        Oracle.start(
            "--shard-oracle.cluster.url=" + cluster.http().base(),
            "--shard-oracle.cluster.timeout=5m")) {
      for (String path :
          List.of(
              "/route?id=a&index=a",
              "/verify?id=a&index=a",
              "/split-plan?number_of_shards=2&target_shards=1&target_index=a")) {
        CompletableFuture<Response> answer = new CompletableFuture<>();
        cluster.answer(request -> answer.join());
        List<CompletableFuture<Http.Reply>> calls =
            IntStream.range(0, 100)
                .mapToObj(
                    number ->
                        CompletableFuture.supplyAsync(
                            () -> patient.http().get(path + number), callers))
                .toList();
        try {
          await()
              .atMost(Duration.ofMinutes(1))
              .until(() -> calls.stream().filter(CompletableFuture::isDone).count() >= 76);
          patient.http().get("/route?number_of_shards=8&id=a").ok();
          patient.http().get("/readyz").ok();
          assertThat(calls).anyMatch(call -> !call.isDone());
        } finally {
          answer.complete(new Response(503, "{}"));
        }
        calls.forEach(CompletableFuture::join);
      }
    } finally {
      callers.shutdown();
    }
  }

  private void scroll(int total, Response laterPages) {
    cluster.answer(
        request -> {
          if (request.target().contains("_cluster/state")) {
            return StubCluster.state(index, 1, 1024);
          }
          if (request.target().contains("/_search?")) {
            return Response.ok(PAGE.formatted(false, 1, 0, total, HIT));
          }
          return request.method().equals("POST")
              ? laterPages
              : Response.ok("{\"count\": " + total + "}");
        });
  }

  private static boolean released() {
    return cluster.requests().stream()
        .anyMatch(request -> request.method().equals("DELETE") && request.body().contains("\"s\""));
  }

  static Stream<Object[]> partialPages() {
    return Stream.of(
        new Object[] {Response.ok(PAGE.formatted(true, 1, 0, 2, HIT)), 504, "timed out"},
        new Object[] {Response.ok(PAGE.formatted(false, 0, 1, 2, HIT)), 502, "Shard 0"},
        new Object[] {Response.ok(PAGE.formatted(false, 1, 0, 2, "")), 502, "pages gave 1"},
        new Object[] {Response.ok("{\"_scroll_id\": \"s\", \"hits\": {"), 502, "not a page"},
        new Object[] {new Response(404, "{}"), 502, "404"});
  }

  @ParameterizedTest
  @MethodSource("partialPages")
  void aPartialPageFailsTheAudit(Response page, int status, String cause) {
    scroll(2, page);
    oracle
        .post("/verify/audit?index=" + index, null)
        .refused(status, status == 504 ? "cluster_timeout" : "cluster_error", cause);
    assertThat(released()).isTrue();
  }

  @Test
  void anAuditStopsWhenItsClientLeaves() throws IOException {
    scroll(50_000_000, Response.ok(PAGE.formatted(false, 1, 0, 50_000_000, HIT)));
    try (Socket client = new Socket("127.0.0.1", URI.create(oracle.base()).getPort())) {
      client
          .getOutputStream()
          .write(
              ("POST /verify/audit?index="
                      + index
                      + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: 0\r\n\r\n")
                  .getBytes(StandardCharsets.UTF_8));
      await().until(() -> cluster.requests().size() > 10);
      assertThat(oracle.get("/actuator/prometheus").okText())
          .contains("shard_oracle_audit_running 1.0");
      assertThat(released()).isFalse();
    }
    await().until(ClusterFailuresTest::released);
    await()
        .until(
            () ->
                oracle
                    .get("/actuator/prometheus")
                    .okText()
                    .contains("shard_oracle_audit_running 0.0"));
  }

  @Test
  void anIndexMadeAgainDuringTheCallOrAnAnswerWithoutAShardIsRefused() {
    AtomicInteger shards = new AtomicInteger();
    cluster.answer(
        request ->
            request.target().contains("_mget")
                ? Response.ok(
                    "{\"docs\": [{\"error\": {\"reason\": \"found for shard: [a][0]\"}}]}")
                : StubCluster.state(index, shards.incrementAndGet(), 1024));
    oracle.get("/verify?id=a&index=" + index).refused(502, "cluster_error", "changed");
    cluster.answer(
        request ->
            request.target().contains("_mget")
                ? Response.ok("{\"docs\": [{\"found\": false}]}")
                : StubCluster.state(index, 1, 1024));
    oracle.get("/verify?id=a&index=" + index).refused(502, "cluster_error", "named no shard");
  }
}
