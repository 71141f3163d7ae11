package dev.shardoracle.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Searches over uploaded documents, beside a node that must create, load and search an index. */
final class ReduceJobs {
  private static final String TERMS =
      """
      "size": 0, "aggs": {"shops": {"terms": {"field": "shop"}, "aggs": {"price": {"avg": {"field": "price"}}}}}""";
  private static final String PAGE =
      """
      "query": {"range": {"price": {"gte": 2000}}}, "sort": [{"price": "desc"}, {"serial": "asc"}], "from": 20, "size": 10""";
  private static final String DEEP =
      """
      "size": 0, "aggs": {"a": {"terms": {"field": "region"}, "aggs": {"b": {"date_histogram": {"field": "placed", "calendar_interval": "month"},
       "aggs": {"c": {"histogram": {"field": "price", "interval": 2500}, "aggs": {"d": {"terms": {"field": "shop", "size": 3},
       "aggs": {"e": {"stats": {"field": "price"}}}}}}}}}}}""";

  private ReduceJobs() {}

  static void run(Bench bench) throws Exception {
    Race.heading("Searches, against a node's create, load and search");
    Orders orders = new Orders(bench, 500_000, 50, 0);
    Race.Run plain = race(bench, "500,000 documents: terms with an avg", orders, TERMS);
    race(bench, "500,000 documents: a filtered, sorted page", orders, PAGE);
    Path json = orders.json(members(8, TERMS));
    JsonNode expected = orders.onNode(List.of(TERMS)).answers().get(0);
    Race.run(
        "500,000 documents: terms with an avg, as one JSON body",
        "10",
        () -> {
          double seconds =
              bench.curl(bench.oracle().base() + "/reduce", Bench.upload(json, "application/json"));
          requireSame(bench.answerJson(), expected);
          return seconds;
        },
        () -> orders.onNode(List.of(TERMS)).totalSeconds());
    Race.Run explained =
        ours(
            bench,
            "/reduce?explain",
            orders,
            TERMS,
            answer -> assertThat(answer.has("trace")).isTrue());
    Orders tenth = new Orders(bench, 50_000, 50, 0);
    JsonNode tenthOnNode = tenth.onNode(List.of(TERMS)).answers().get(0);
    Race.Run small =
        ours(bench, "/reduce", tenth, TERMS, answer -> requireSame(answer, tenthOnNode));
    race(
        bench,
        "500,000 documents: as many distinct terms",
        new Orders(bench, 500_000, 100_000_000, 0),
        TERMS);
    race(bench, "500,000 documents: five levels of aggregations", orders, DEEP);
    race(bench, "100,000 documents of 55 fields", new Orders(bench, 100_000, 50, 50), TERMS);

    Orders hundred = new Orders(bench, 100, 5, 0);
    Path body = hundred.json(members(8, TERMS));
    requireSame(
        bench.oracle().post("/reduce", Files.readString(body)).ok(),
        hundred.onNode(List.of(TERMS)).answers().get(0));
    String[] posting = bench.posting(body);
    Race.run(
        "100 documents",
        "50",
        () -> bench.wrk(bench.oracle().base() + "/reduce", 1, 2, posting),
        () -> hundred.onNode(List.of(TERMS)).totalSeconds());

    Race.heading("Searches, against the plain request");
    Race.run("`explain`", "0.33", explained, plain);
    Race.run("Ten times the documents", "0.083", plain, small);
    List<String> twenty =
        Bench.upload(new Orders(bench, 10_000, 50, 0).json(members(20, TERMS)), "application/json");
    Race.run(
        "A law check of 20 shards and 10,000 documents",
        "0.05",
        () -> {
          double seconds = bench.curl(bench.oracle().base() + "/reduce/check", twenty);
          assertThat(bench.answerJson().get("laws").size()).isEqualTo(4);
          return seconds;
        },
        () -> bench.curl(bench.oracle().base() + "/reduce", twenty));
  }

  private static Race.Run race(Bench bench, String job, Orders orders, String search)
      throws Exception {
    JsonNode expected = orders.onNode(List.of(search)).answers().get(0);
    Race.Run ours = ours(bench, "/reduce", orders, search, answer -> requireSame(answer, expected));
    Race.run(job, "10", ours, () -> orders.onNode(List.of(search)).totalSeconds());
    return ours;
  }

  private static Race.Run ours(
      Bench bench, String path, Orders orders, String search, Consumer<JsonNode> check) {
    return () -> {
      double seconds =
          bench.curl(
              bench.oracle().base() + path,
              List.of(
                  "--form-string",
                  "request={" + members(8, search) + "}",
                  "-F",
                  "docs=@" + orders.bulk()));
      check.accept(bench.answerJson());
      return seconds;
    };
  }

  private static String members(int shards, String search) {
    return "\"number_of_shards\": " + shards + ", \"mappings\": " + Orders.MAPPINGS + ", " + search;
  }

  private static void requireSame(JsonNode ours, JsonNode node) {
    assertThat(ours.path("aggregations")).isEqualTo(node.path("aggregations"));
    assertThat(ours.at("/hits/total")).isEqualTo(node.at("/hits/total"));
    assertThat(ours.get("hits").findValues("_id")).isEqualTo(node.get("hits").findValues("_id"));
  }
}
