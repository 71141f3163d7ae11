package dev.shardoracle.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Packaged;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** More than a 256 MB heap can hold at once: each caller gets a whole answer, or a 429. */
class OverloadIT {
  private static final String ROWS = "/route?number_of_shards=8&format=text&h=id,shard";
  private static Packaged service;

  @BeforeAll
  static void start() {
    service = Packaged.start();
  }

  @AfterEach
  void holdsNothing() throws IOException {
    service.assertIdle();
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @Test
  void routesTenMillionIdsForAClientThatUploadsBeforeItReads() throws IOException {
    assertRows(Upfront.post(service, ROWS, "text/plain", Inputs.ids(10_000_000)), 10_000_000);
  }

  @Test
  void twelveCallersSendThreeMillionIdsEach() throws Exception {
    byte[] body = Inputs.ids(3_000_000);
    aloneAndTogether(
        12,
        () -> Upfront.post(service, ROWS, "text/plain", body),
        answer -> assertRows(answer, 3_000_000));
  }

  @Test
  void twelveCallersReduceFourHundredThousandDistinctTermsEach() throws Exception {
    byte[] body = Inputs.reduceOfDistinctTerms(400_000);
    aloneAndTogether(
        12,
        () -> Upfront.post(service, "/reduce", "application/json", body),
        answer -> {
          assertThat(answer.status()).as(answer.start()).isEqualTo(200);
          JsonNode users = Http.JSON.readTree(answer.start()).at("/aggregations/users");
          assertThat(users.at("/sum_other_doc_count").asInt()).isEqualTo(400_000 - 10);
          assertThat(users.at("/buckets/0/key").asString()).isEqualTo("user-1");
          assertThat(users.at("/buckets/0/price/value").asDouble()).isOne();
        });
  }

  /** Whether each of these fits is the budget's to say. None may end in an error. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/reduce?explain | {\"terms\":{\"field\":\"user.keyword\"}}",
        "/reduce/check | {\"terms\":{\"field\":\"user.keyword\"}}",
        "/reduce | {\"terms\":{\"field\":\"user.keyword\",\"size\":30000},\"aggs\":{\"p\":{\"percentiles\":{\"field\":\"price\"}}}}",
        "/reduce | {\"terms\":{\"field\":\"user.keyword\",\"size\":60000},\"aggs\":{\"c\":{\"cardinality\":{\"field\":\"price\",\"precision_threshold\":40000}}}}",
        "/reduce | {\"histogram\":{\"field\":\"price\",\"interval\":1},\"aggs\":{\"s\":{\"extended_stats\":{\"field\":\"price\"}}}}"
      })
  void greedyReducesAreAnsweredOrRefused(String path, String aggregation) throws Exception {
    byte[] body = Inputs.reduceOfDistinctTerms(400_000, aggregation);
    assertThat(crowd(2, () -> Upfront.post(service, path, "application/json", body)))
        .extracting(Upfront::status)
        .isSubsetOf(200, 413, 429);
  }

  @Test
  void aBadLastLineIsARefusalAndNotACutAnswer() throws IOException {
    byte[] body = Inputs.lines(2_000_000, line -> line < 2_000_000 ? line + "\n" : " padded\n");
    Upfront answer = Upfront.post(service, ROWS, "text/plain", body);
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.start()).contains("line 2000000");
  }

  @ParameterizedTest
  @CsvSource({
    "/route?shards=8, text/plain, 400",
    "/nowhere, text/plain, 404",
    "/route, image/png, 415",
    "/livez, text/plain, 405"
  })
  void anEarlyRefusalReachesAClientThatIsStillUploading(String path, String type, int status)
      throws IOException {
    Upfront answer = Upfront.post(service, path, type, Inputs.ids(3_000_000));
    assertThat(answer.status()).isEqualTo(status);
    assertThat(Http.JSON.readTree(answer.start()).path("status").asInt()).isEqualTo(status);
  }

  static Stream<Arguments> lightRequests() {
    String json = "application/json";
    String route = "/route?number_of_shards=8";
    String distribution = "/route/distribution?number_of_shards=1024";
    return Stream.of(
        Arguments.of("a long value", route, json, "{\"docs\":[\"€" + "x".repeat(900_000) + "\"]}"),
        Arguments.of(
            "many tokens",
            distribution + "&id=a",
            json,
            "{\"compare\":[" + "{},".repeat(20_000) + "{}]}"),
        Arguments.of("short ids", distribution + "&routing=a", "text/plain", "a\n".repeat(300_000)),
        Arguments.of("short CSV rows", route, "text/csv", "id\n" + "a\n".repeat(300_000)),
        Arguments.of("short JSON ids", route, json, "[" + "1,".repeat(300_000) + "1]"),
        Arguments.of(
            "failing rows", route, "application/x-ndjson", "{\"index\":{}}\n1\n".repeat(60_000)),
        Arguments.of("distinct ids", distribution + "&to=99999", json, ""),
        Arguments.of(
            "long ids", distribution + "&routing=a&to=20000&prefix=" + "x".repeat(400), json, ""),
        Arguments.of("long rows", route + "&to=600&routing=" + "x".repeat(20_000), json, ""),
        Arguments.of(
            "many buckets",
            "/reduce",
            json,
            "{\"shards\":[[1,20000]],\"aggs\":{\"a\":{\"histogram\":{\"field\":\"value\",\"interval\":1}}}}"));
  }

  /** None of these needs a heavy place, and each takes far more memory than its size suggests. */
  @ParameterizedTest(name = "{0}")
  @MethodSource("lightRequests")
  void manyLightRequestsCannotFillTheHeap(String name, String path, String type, String text)
      throws Exception {
    byte[] body = text.getBytes(UTF_8);
    Callable<Upfront> call = () -> Upfront.post(service, path, type, body);
    int alone = call.call().status();
    assertThat(alone).as(name).isLessThan(429);
    assertThat(crowd(150, call))
        .extracting(Upfront::status)
        .as(name)
        .contains(alone)
        .isSubsetOf(alone, 429);
  }

  @Test
  void smallBatchesAreNeverRefusedHoweverManyComeAtOnce() throws Exception {
    byte[] body = Inputs.ids(1_000);
    Crowd.of(100, service, () -> Upfront.post(service, ROWS, "text/plain", body))
        .forEach(answer -> assertRows(answer, 1_000));
  }

  private static List<Upfront> crowd(int callers, Callable<Upfront> call) throws Exception {
    return Crowd.of(callers, service, call);
  }

  private static void aloneAndTogether(int callers, Callable<Upfront> call, Consumer<Upfront> whole)
      throws Exception {
    whole.accept(call.call());
    service.assertIdle();
    List<Upfront> answers = crowd(callers, call);
    assertThat(answers).extracting(Upfront::status).contains(200);
    answers.forEach(
        answer ->
            (answer.status() == 200 ? whole : (Consumer<Upfront>) Upfront::assertBusy)
                .accept(answer));
  }

  private static void assertRows(Upfront answer, int count) {
    assertThat(answer.status()).as(answer.start()).isEqualTo(200);
    assertThat(answer.lines()).isEqualTo(count);
    String last = "user-" + count;
    assertThat(answer.end())
        .containsPattern("\n" + last + " +" + Inputs.shardOfEight(last) + "\n$");
  }
}
