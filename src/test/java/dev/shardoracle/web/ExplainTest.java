package dev.shardoracle.web;

import static dev.shardoracle.testing.Reduce.json;
import static dev.shardoracle.testing.Reduce.letters;
import static dev.shardoracle.testing.Reduce.metric;
import static dev.shardoracle.testing.Reduce.post;
import static dev.shardoracle.testing.Reduce.terms;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.differential.Corpus;
import dev.shardoracle.differential.Dice;
import dev.shardoracle.differential.RandomAggregations;
import dev.shardoracle.differential.RandomSearches;
import dev.shardoracle.laws.Fault;
import dev.shardoracle.testing.Oracle;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ExplainTest {
  private static final long SEED = 5;

  @Test
  void theTraceHasEveryPartialAndEveryMerge() {
    JsonNode trace =
        post(
                "?explain",
                "'shards': [[10], [], [20], null], 'batched_reduce_size': 2, " + metric("avg"))
            .ok()
            .get("trace");
    assertThat(trace.at("/shards/0/partials")).isEqualTo(json("{'a': {'sum': 10.0, 'count': 1}}"));
    assertThat(trace.at("/shards/1/identity").booleanValue()).isTrue();
    assertThat(trace.at("/shards/3/outcome").asString()).isEqualTo("skipped");
    assertThat(trace.get("merges"))
        .isEqualTo(
            json(
                """
        [{'merge': 1, 'phase': 'partial', 'inputs': [{'shard': 0}, {'shard': 1}], 'identity': false,
          'partials': {'a': {'sum': 10.0, 'count': 1}}},
         {'merge': 2, 'phase': 'final', 'inputs': [{'merge': 1}, {'shard': 2}], 'identity': false,
          'partials': {'a': {'sum': 30.0, 'count': 2}}}]"""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'shards': [[1e16, 1], [-1e16]]                            | sum | a.value | 1.0 | rounding | null
      'shards': [[1e16], [1], [1]], 'batched_reduce_size': 2    | sum | a.value | 1.0000000000000002e16 | rounding | {'batched_reduce_size': 512}
      'shards': [[1.7e308, 1.7e308], [-1.7e308, -1.7e308]]      | sum | a.value | 0.0 | overflow | null
      'shards': [[1000000001, 1000000002, 1000000003]]          | extended_stats | a.variance | 0.6666666666666666 | cancellation | null
      'shards': [[], [], [10, 20]], 'batched_reduce_size': 2, 'fault': 'nan_when_empty' | avg | a.value | 15.0 | fault | null
      """)
  void aMetricsDifferenceHasItsCause(
      String members, String type, String path, double exact, String cause, String fix) {
    JsonNode difference = at(post("?explain", members + ", " + metric(type)).ok(), path);
    assertThat(difference.get("exact").doubleValue()).isEqualTo(exact);
    assertThat(difference.get("cause").asString()).isEqualTo(cause);
    assertThat(difference.get("fix")).isEqualTo(fix.equals("null") ? null : json(fix));
  }

  @Test
  void longsPastTheDoublesAreSummedExactly() {
    String shards = "'shards': [[{'value': 9007199254740993}], [{'value': -9007199254740992}]], ";
    JsonNode answer = post("?explain", shards + metric("sum")).ok();
    assertThat(answer.at("/aggregations/a/value").doubleValue()).isZero();
    assertThat(answer.at("/exact/a/value").doubleValue()).isEqualTo(1);
  }

  @Test
  void aLostTermNamesTheShardsThatDroppedIt() {
    JsonNode answer =
        post("?explain", letters("aaabb cccbb b") + ", " + terms("'size': 1, 'shard_size': 1"))
            .ok();
    assertThat(answer.at("/exact/a/buckets")).isEqualTo(json("[{'key': 'b', 'doc_count': 5}]"));
    JsonNode lost = at(answer, "a[b]");
    assertThat(lost.get("answer").isNull()).isTrue();
    assertThat(lost.get("cause").asString()).isEqualTo("shard_size");
    assertThat(lost.get("shards")).isEqualTo(json("[0, 1]"));
    assertThat(lost.get("fix")).isEqualTo(json("{'shard_size': 3}"));
    assertThat(at(answer, "a[a]").get("exact").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {'range': {'field': 'v', 'ranges': [{'from': 2.5}]}}                         | a[2.5-*].doc_count | range_bounds_cast
      {'missing': {'field': 'x'}, 'aggs': {'m': {'min': {'field': 'x'}}}}          | a.doc_count | unmapped_min
      {'terms': {'field': 'v', 'min_doc_count': 2, 'shard_min_doc_count': 2}}      | a[2] | shard_min_doc_count
      {'terms': {'field': 'v', 'size': 1, 'min_doc_count': 0, 'order': {'_key': 'asc'}}} | a.sum_other_doc_count | batching
      """)
  void aBucketsDifferenceHasItsCause(String aggregation, String path, String cause) {
    String shards = "'shards': [[{'v': 2}], [{'v': 3}], [{'v': 2}]], 'batched_reduce_size': 2, ";
    assertThat(
            at(post("?explain", shards + "'aggs': {'a': " + aggregation + "}").ok(), path)
                .get("cause")
                .asString())
        .isEqualTo(cause);
  }

  /**
   * Whatever the aggregations, each suggested fix must remove its difference, or uncover another
   * cause.
   */
  @Test
  void fixesWorkOnRandomSearches() {
    Dice dice = new Dice(SEED);
    Set<String> fixed = new TreeSet<>();
    for (int trial = 0; trial < Integer.getInteger("explain.count", 70); trial++) {
      Corpus corpus = Corpus.segmented(dice, Corpus.fields(dice), dice.between(1, 5), 90);
      ObjectNode request = new RandomAggregations(dice, corpus, true).search();
      dice.maybe(3, request, "max_slice_count", () -> 2);
      String about = "seed " + SEED + ", trial " + trial + ": " + request;
      request.setAll(corpus.request());
      if (Oracle.shared().post("/reduce", request).status() / 100 == 4) {
        continue;
      }
      JsonNode answer = Oracle.shared().post("/reduce?explain", request).ok();
      JsonNode difference =
          answer
              .get("differences")
              .valueStream()
              .filter(one -> one.has("fix"))
              .findFirst()
              .orElse(null);
      if (difference != null) {
        target(request, difference.path("fix_at").asString(""))
            .setAll((ObjectNode) difference.get("fix"));
        JsonNode again = Oracle.shared().post("/reduce?explain", request).ok();
        assertThat(again.get("exact")).as(about).isEqualTo(answer.get("exact"));
        assertThat(again.get("differences").values())
            .as(about)
            .noneMatch(
                other ->
                    Stream.of("path", "cause", "fix_at")
                        .allMatch(name -> other.path(name).equals(difference.path(name))));
        fixed.add(difference.get("cause").asString());
      }
    }
    assertThat(fixed).contains("shard_size", "error_bound", "sketch", "rounding");
  }

  @Test
  void everyRandomSearchCanBeExplainedInEveryFormat() {
    Dice dice = new Dice(SEED);
    int explained = 0;
    int count = Integer.getInteger("explain.count", 40);
    for (int trial = 0; trial < count; trial++) {
      Corpus corpus = RandomSearches.corpus(dice);
      ObjectNode request = new RandomSearches(dice, corpus).search(true);
      dice.maybe(2, request, "aggs", () -> new RandomAggregations(dice, corpus, true).siblings(0));
      dice.maybe(3, request, "fault", () -> dice.pick(List.of(Fault.values())).label());
      String about = "seed " + SEED + ", trial " + trial + ": " + request;
      request.setAll(corpus.request());
      int status = Oracle.shared().post("/reduce", request).status();
      assertThat(status).as(about).isLessThan(500);
      for (String format : List.of("json", "text", "svg")) {
        assertThat(Oracle.shared().post("/reduce?explain&format=" + format, request).status())
            .as(about)
            .isEqualTo(status);
      }
      explained += status == 200 ? 1 : 0;
    }
    assertThat(explained).isGreaterThan(count / 2);
  }

  @Test
  void aPageShowsWhatEachShardSentAndWhatWasFetched() {
    String search =
        """
        'mappings': {'properties': {'d': {'type': 'date'}}}, 'sort': ['d'], 'from': 1, 'size': 1,
        'shards': [[{'d': '2024-01-01'}, {'d': '2024-03-01'}], [{'d': '2023-01-01'}], [{'d': '2024-02-01'}]],
        'query': {'range': {'d': {'gte': '2024-01-01'}}}""";
    assertThat(post("?explain&format=text", search).okText())
        .contains(
            "from 1, size 1: 3 hits sent to fetch 1",
            "shard 0: 2 matched, 2 hits sent, 0 fetched",
            "shard 2: 1 matched, 1 hit sent, 1 fetched",
            "shard 1: skipped",
            "match_none");
  }

  @Test
  void aLargeTraceIsCutWithItsTotals() {
    String search =
        "'batched_reduce_size': 2, 'shards': "
            + Collections.nCopies(1000, "[1]")
            + ", "
            + metric("sum");
    JsonNode trace = post("?explain", search).ok().get("trace");
    assertThat(trace.get("shards")).hasSize(256);
    assertThat(trace.get("merges_total").intValue()).isEqualTo(999);
    assertThat(trace.at("/merges/255/partials/a/sum").doubleValue()).isEqualTo(1000);
    assertThat(post("?explain&format=text", search).okText())
        .startsWith("1000 shards (256 shown), 999 merges (256 shown)");
    assertThat(post("?format=svg", search).okText())
        .contains("1000 shards (40 shown)", "final merge");
  }

  @Test
  void keysStayTextInThePictureAndTheTree() throws Exception {
    String search =
        "'shards': [[{'k': '<script>&\\u001b'}]], 'aggs': {'<a': {'terms': {'field': 'k.keyword'}}}";
    Document picture = post("?format=svg", search).picture();

    assertThat(picture.getElementsByTagName("script").getLength()).isZero();
    assertThat(picture.getDocumentElement().getTextContent()).contains("<a: <script>&");
    assertThat(post("?explain&format=text", search).okText()).contains("<script>&\\u001b");
  }

  private static JsonNode at(JsonNode answer, String path) {
    return answer
        .get("differences")
        .valueStream()
        .filter(difference -> difference.get("path").asString().equals(path))
        .findAny()
        .orElseThrow(() -> new AssertionError(path + " is not among " + answer.get("differences")));
  }

  /** The options of the aggregation at a path, or for no path, the request. */
  private static ObjectNode target(ObjectNode request, String path) {
    if (path.isEmpty()) {
      return request;
    }
    JsonNode named = request;
    for (String name : path.split(">", -1)) {
      named = named.get(named.has("aggs") ? "aggs" : "aggregations").get(name);
    }
    return (ObjectNode) named.values().iterator().next();
  }
}
