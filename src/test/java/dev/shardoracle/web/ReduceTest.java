package dev.shardoracle.web;

import static dev.shardoracle.testing.Reduce.json;
import static dev.shardoracle.testing.Reduce.letters;
import static dev.shardoracle.testing.Reduce.metric;
import static dev.shardoracle.testing.Reduce.post;
import static dev.shardoracle.testing.Reduce.terms;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Oracle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The coordinator and its inputs. Expected values were measured on a node, or are arithmetic. */
class ReduceTest {
  @Test
  void emptyShardsTakeASlotAndSkippedOrFailedOnesDoNot() {
    JsonNode answer =
        post(
                "",
                "'shards': [[10], [], null, {'failed': true}, [20]], 'batched_reduce_size': 2, "
                    + metric("avg"))
            .ok();
    assertThat(answer.at("/aggregations/a")).isEqualTo(json("{'value': 15.0}"));
    assertThat(answer.get("num_reduce_phases").asInt()).isEqualTo(2);
    assertThat(answer.get("_shards"))
        .isEqualTo(json("{'total': 5, 'successful': 4, 'skipped': 1, 'failed': 1}"));
    assertThat(answer.at("/warnings/0/code").asString()).isEqualTo("partial_results");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      [[0.1], [0.2], [0.3]]       | 'batched_reduce_size': 3                             | 0.6                   | 1
      [[0.1], [0.2], [0.3]]       | 'batched_reduce_size': 2                             | 0.6000000000000001    | 2
      [[1e16], [1], [1]]          | 'batched_reduce_size': 2                             | 1e16                  | 2
      [[1e16], [1], [1]]          | 'batched_reduce_size': 2, 'arrival_order': [2, 1, 0] | 1.0000000000000002e16 | 2
      [[1e16], [1], [1]]          | 'merge_tree': [0, [1, 2]]                            | 1.0000000000000002e16 | 2
      [[1], null, null, [2]]      | 'merge_tree': [[0], [1, 2], 3]                       | 3                     | 2
      [[0.5], [2.6], [5.3]]       | 'size': 0                                            | 8.4                   | 1
      [[0.5], [2.6], [5.3], []]   | 'size': 0                                            | 8.399999999999999     | 1
      [{'partials': {'a': {'sum': 30}}}, [1]] | 'size': 0                                | 31                    | 1
      """)
  void groupingDecidesTheLastBits(String shards, String options, double sum, int phases) {
    JsonNode answer = post("", "'shards': " + shards + ", " + options + ", " + metric("sum")).ok();
    assertThat(answer.at("/aggregations/a/value").doubleValue()).isEqualTo(sum);
    assertThat(answer.get("num_reduce_phases").asInt()).isEqualTo(phases);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      sum         | {'value': 0.0}
      avg         | {'value': null}
      min         | {'value': null}
      max         | {'value': null}
      value_count | {'value': 0}
      cardinality | {'value': 0}
      missing     | {'doc_count': 0}
      stats       | {'count': 0, 'min': null, 'max': null, 'avg': null, 'sum': 0.0}
      terms       | {'doc_count_error_upper_bound': 0, 'sum_other_doc_count': 0, 'buckets': []}
      """)
  void noDataGivesTheAllEmptyAnswer(String type, String expected) {
    for (String shards : List.of("[]", "[null, null]", "[[], [], []]")) {
      JsonNode answer =
          post("?explain&batched_reduce_size=2", "'shards': " + shards + ", " + metric(type)).ok();
      assertThat(answer.at("/aggregations/a")).as(shards).isEqualTo(json(expected));
      assertThat(answer.at("/exact/a")).as(shards).isEqualTo(json(expected));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sum", "avg", "min", "max", "value_count", "stats", "extended_stats"})
  void tracedPartialsCanBeSentBack(String type) {
    JsonNode first = post("?explain", "'shards': [[0.1, 7], [], [-2.5]], " + metric(type)).ok();
    List<String> shards =
        first
            .at("/trace/shards")
            .valueStream()
            .map(shard -> "{'partials': " + shard.get("partials") + "}")
            .toList();
    JsonNode again = post("", "'shards': " + shards + ", " + metric(type)).ok();
    assertThat(again.get("aggregations")).isEqualTo(first.get("aggregations"));
  }

  @Test
  void whatIsNotFiniteIsAString() {
    String poisoned = "'shards': [{'partials': {'a': {'sum': 'NaN', 'count': 0}}}, [10, 20]], ";
    assertThat(post("", poisoned + metric("avg")).ok().at("/aggregations/a"))
        .isEqualTo(json("{'value': 'NaN'}"));
    assertThat(
            post("", "'shards': [[1.7e308, 1.7e308]], " + metric("sum")).ok().at("/aggregations/a"))
        .isEqualTo(json("{'value': 'Infinity'}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      aa bb c        | 3 | 'size': 2, 'shard_size': 2                                    | /doc_count_error_upper_bound | 0
      aa bb c        | 2 | 'size': 2, 'shard_size': 2                                    | /doc_count_error_upper_bound | 2
      abcd efghijk m | 2 | 'size': 1                                                     | /doc_count_error_upper_bound | 1
      aa bb c        | 2 | 'size': 2, 'shard_size': 2, 'order': {'_count': 'asc'}        | /doc_count_error_upper_bound | -1
      aa bb c        | 2 | 'size': 1, 'min_doc_count': 0, 'order': {'_key': 'asc'}       | /sum_other_doc_count         | 1
      aab aac        | 9 | 'size': 1, 'shard_size': 2, 'show_term_doc_count_error': true | /buckets/0/doc_count_error_upper_bound | 1
      aaab           | 9 | 'min_doc_count': 2                                            | /sum_other_doc_count         | 0
      aaab           | 9 | 'min_doc_count': 2, 'shard_min_doc_count': 2                  | /sum_other_doc_count         | 0
      """)
  void termsKeepTheClustersQuirks(
      String shards, int batch, String options, String place, int expected) {
    JsonNode answer =
        post("?batched_reduce_size=" + batch, letters(shards) + ", " + terms(options)).ok();
    assertThat(answer.at("/aggregations/a" + place).intValue()).isEqualTo(expected);
  }

  @Test
  void aDocumentCountsAsOftenAsItSays() {
    String shards =
        "'shards': [[{'v': 404, '_doc_count': 20}, {'v': 404}], [{'v': 200, '_doc_count': 300}]], ";
    JsonNode answer = post("?explain", shards + "'aggs': {'a': {'terms': {'field': 'v'}}}").ok();
    assertThat(answer.at("/aggregations/a/buckets"))
        .isEqualTo(json("[{'key': 200, 'doc_count': 300}, {'key': 404, 'doc_count': 21}]"));
    assertThat(answer.get("differences")).isEmpty();
  }

  @Test
  void aTableHasARowForEachValue() {
    assertThat(post("?format=csv", letters("aab") + ", " + terms("'size': 1")).okText().lines())
        .contains(
            "path,value", "a[a].doc_count,2", "a.sum_other_doc_count,1", "hits.total.value,3");
  }

  @Test
  void partialReducesAreCounted() {
    double before = partialReduces();
    post("?batched_reduce_size=2", "'shards': [[1], [2], [3], [4]], " + metric("sum")).ok();
    assertThat(partialReduces() - before).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {'avgg': {'field': 'v'}}                                            | unknown_name      | [avg]
      {'top_hits': {}}                                                    | unsupported       | top_hits
      {'avg': {'field': 'v'}, 'sum': {'field': 'v'}}                      | invalid_value     | exactly one
      {'avg': {'script': 'doc.v'}}                                        | unsupported       | aggs.a.avg.script
      {'avg': {'feld': 'v'}}                                              | unknown_name      | [field]
      {'avg': {}}                                                         | missing_value     | aggs.a.avg.field
      {'avg': {'field': 'k'}}                                             | invalid_value     | text
      {'avg': {'field': 'k.keyword'}}                                     | invalid_value     | keyword
      {'avg': {'field': 'v', 'missing': 'many'}}                          | invalid_value     | [many]
      {'avg': {'field': 'v'}, 'aggs': {'b': {'sum': {'field': 'v'}}}}     | invalid_value     | cannot hold
      {'terms': {'field': '_id'}}                                         | unsupported       | _id
      {'terms': {'field': 'v', 'size': 0}}                                | invalid_value     | aggs.a.terms.size
      {'terms': {'field': 'v', 'order': {'count': 'asc'}}}                | unknown_name      | [_count]
      {'terms': {'field': 'v', 'order': {'b': 'asc'}}, 'aggs': {'b': {'stats': {'field': 'v'}}}} | invalid_value | no single value
      {'terms': {'field': 'v', 'include': '1.*'}}                         | invalid_value     | no keyword
      {'terms': {'field': 'k.keyword', 'include': '('}}                   | invalid_value     | regular expression
      {'terms': {'field': 'k.keyword', 'include': 'a{0,999999999}'}}      | unsupported       | repeat
      {'terms': {'field': 'k.keyword', 'include': 'a', 'exclude': ['b']}} | conflicting_input | exclude
      {'percentiles': {'field': 'v', 'hdr': {}}}                          | unsupported       | hdr
      {'percentiles': {'field': 'v', 'percents': [101]}}                  | invalid_value     | percents
      {'percentiles': {'field': 'v', 'tdigest': {'compression': 1e9}}}    | unsupported       | compression
      {'weighted_avg': {'value': {'field': 'v'}, 'weight': {'field': 'v'}}} | invalid_value   | one weight
      {'histogram': {'field': 'v', 'interval': 0}}                        | invalid_value     | interval
      {'histogram': {'field': 'v', 'interval': 1, 'hard_bounds': {'max': 1}, 'extended_bounds': {'max': 2}}} | invalid_value | hard_bounds
      {'date_histogram': {'field': 'd', 'calendar_interval': '2d'}}       | invalid_value     | fixed_interval
      {'date_histogram': {'field': 'd', 'fixed_interval': '1M'}}          | invalid_value     | [1M]
      {'date_histogram': {'field': 'd', 'fixed_interval': '1h', 'time_zone': 'Mars'}} | invalid_value | [Mars]
      {'date_range': {'field': 'd', 'ranges': [{'to': 'now-1d'}]}}        | unsupported       | now
      {'range': {'field': 'v', 'ranges': []}}                             | missing_value     | ranges
      {'missing': {'field': 'v'}, 'aggs': {'g': {'global': {}}}}          | invalid_value     | top level
      """)
  void aBadAggregationIsRefusedByName(String aggregation, String code, String word) {
    post("", "'shards': [[{'v': [1, 2], 'k': 'x'}]], 'aggs': {'a': " + aggregation + "}")
        .refused(400, code, word);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'shards': [[1], [2]], 'batched_reduce_size': 1                       | invalid_value     | batched_reduce_size
      'shards': [[1], [2]], 'arrival_order': [0]                           | invalid_value     | leaves out shard [1]
      'shards': [[1], [2]], 'arrival_order': [0, 1, 1]                     | invalid_value     | twice
      'shards': [[1], [2]], 'merge_tree': [0, [1, 2]]                      | invalid_value     | shard [2]
      'shards': [[1], [2]], 'merge_tree': [0, 1], 'batched_reduce_size': 2 | conflicting_input | merge_tree
      'shards': [[1], [2]], 'post_filter': {}                              | unsupported       | post_filter
      'shards': [{'partials': {'a': {'sum': 1}}}]                          | missing_value     | count
      'shards': [{'partials': {'b': {'sum': 1, 'count': 1}}}]              | unknown_name      | [b]
      'shards': [{'partials': {'a': {'sum': 1, 'count': -1}}}]             | invalid_value     | [-1]
      """)
  void aBadSearchIsRefusedByName(String members, String code, String word) {
    post("", members + ", " + metric("avg")).refused(400, code, word);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[[0, 1e9]]", "[[1e300, 2e300]]"})
  void endlessGapsAreRefused(String shards) {
    post(
            "",
            "'shards': "
                + shards
                + ", 'aggs': {'a': {'histogram': {'field': 'value', 'interval': 1}}}")
        .refused(413, "limit_exceeded", "buckets");
  }

  private static double partialReduces() {
    return Oracle.shared()
        .get("/actuator/prometheus")
        .okText()
        .lines()
        .filter(line -> line.startsWith("shard_oracle_partial_reduces_total"))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }
}
