package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.laws.Fault;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The data, query and page of /reduce: their forms, and their refusals. */
class SearchInputTest {
  private static final String BULK = "application/x-ndjson";

  private final Http oracle = Oracle.shared();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "size": 1                                                              | missing_value     | shards
          "shards": [[1]], "docs": []                                            | conflicting_input | twice
          "shards": [[1]], "number_of_shards": 2                                 | conflicting_input | 2 shards
          "shards": [1]                                                          | invalid_value     | shards[0]
          "shards": [[], {"price": 1}]                                           | unknown_name      | shards[1]
          "shards": [{"segments": [[1], ["x"]]}]                                 | invalid_document  | shards[0].segments[1][0]
          "shards": [{"ids": ["a"], "segments": [[1, 2]]}]                       | conflicting_input | 1 ids for 2
          "shards": [[{"a": 1}], [{"a": {"b": 1}}]]                              | invalid_document  | shards[1][0]
          "shards": [[{"a": 1, "a": 2}]]                                         | malformed_body    | Duplicate
          "shards": [], "mappings": {"properties": {"a": {"type": "ip"}}}        | unsupported       | mappings.properties.a.type
          "shards": [], "mappings": {"properties": {"a": {"type": "lng"}}}       | unknown_name      | [long]
          "shards": [], "mappings": {"properties": {"a": {"type": "long", "index": false}}} | unsupported | a.index
          "shards": [], "mappings": {"properties": {"a": {"type": "date", "format": "week_date"}}} | unsupported | week_date
          "number_of_shards": 2, "docs": [{"id": "a", "source": {"n": 1}}, {"source": {"n": 1e999}}] | invalid_document | docs[1]
          "number_of_shards": 2, "docs": ["a"], "mappings": {"_routing": {"required": true}} | routing_required | docs[0]
          "shards": [], "query": {"match": {"a": "b"}}                           | unsupported       | query.match
          "shards": [], "query": {"trem": {"a": "b"}}                            | unknown_name      | [term]
          "shards": [], "query": {}                                              | invalid_value     | exactly one query
          "shards": [], "query": {"range": {"a": {"gt": 1, "gte": 2}}}           | conflicting_input | query.range.a
          "shards": [], "query": {"bool": {"minimum_should_match": "most"}}      | invalid_value     | [most]
          "shards": [[1]], "query": {"range": {"value": {"gt": "x"}}}            | invalid_value     | [x]
          "shards": [[1]], "query": {"prefix": {"value": "1"}}                   | invalid_value     | double
          "shards": [[1]], "query": {"term": {"value": 1}}                       | unsupported       | sort
          "shards": [[{"a": "b"}]], "size": 0, "query": {"term": {"a": "b"}}     | unsupported       | a.keyword
          "shards": [[{"d": "2024-01-01"}]], "query": {"range": {"d": {"gt": "now-1d"}}} | unsupported | now
          "shards": [[{"d": "1969-12-01"}]], "query": {"bool": {"filter": [{"match_none": {}}, {"term": {"d": -1096200000}}]}} | invalid_value | -1096200000
          "shards": [[1]], "sort": ["price"]                                     | invalid_value     | unmapped_type
          "shards": [[1]], "sort": [{"value": "up"}]                             | invalid_value     | [up]
          "shards": [[1]], "sort": ["_score", "value"]                           | unsupported       | _score
          "shards": [[{"a": "b"}]], "sort": ["a"]                                | invalid_value     | a.keyword
          "shards": [[1]], "from": 9991                                          | invalid_value     | 10001
          "shards": [[1]], "fault": "nan"                                        | unknown_name      | nan_when_empty
          """)
  void refusesByName(String members, String code, String word) {
    oracle.post("/reduce", "{" + members + "}").refused(400, code, word);
  }

  @Test
  void anAmbiguousFieldComesWithMappingsThatSettleIt() {
    String shards = "\"shards\": [[{\"a\": {\"n\": 1}, \"t\": \"x\"}], [{\"a.n\": 2.5, \"t\": 7}]]";
    Http.Reply refusal = oracle.post("/reduce", "{" + shards + "}");
    refusal.refused(400, "ambiguous_mapping", "a.n", "shards[0][0]", "shards[1][0]");
    String mappings =
        refusal.json().get("detail").asString().replaceFirst(".*(?=\"mappings\")", "");
    JsonNode answer =
        oracle
            .post(
                "/reduce",
                "{"
                    + shards
                    + ","
                    + mappings
                    + ", \"aggs\": {\"s\": {\"sum\": {\"field\": \"a.n\"}}}}")
            .ok();
    assertThat(answer.at("/aggregations/s/value").asDouble()).isEqualTo(3.5);
  }

  @Test
  void hitsKeepTheSpellingOfTheirSources() {
    String source = "{\"n\":1.10,\"e\":1E3,\"list\":[null,{\"k\":\"é\"}]}";
    assertThat(
            oracle
                .post(
                    "/reduce?number_of_shards=8&default_routing=user-42",
                    "[{\"source\": " + source + "}]")
                .okText())
        .contains(
            "{\"_shard\":2,\"_id\":\"0\",\"_score\":1.0,\"_routing\":\"user-42\",\"_source\":"
                + source
                + "}",
            "position_as_id");
    assertThat(
            oracle
                .post("/reduce?sort=value:desc&size=1", "{\"shards\": [[1, 2.50], [2]]}")
                .okText())
        .contains("\"_id\":\"1\",\"_score\":null,\"_source\":{\"value\":2.50},\"sort\":[2.5]");
  }

  @Test
  void aFileOfManyBlocksIsReadInOrderAndFetchedFrom() {
    String rewritten =
        rows(30_000)
            + "{\"delete\":{\"_id\":\"29999\"}}\n\n{ \"index\": {\"_id\": \"3\"} }\r\n{\"n\":50000,\"k\":\"last\"}\r\n";
    JsonNode hits =
        oracle
            .post(
                "/reduce?number_of_shards=5&sort=n:desc&size=2&track_total_hits=true",
                BULK,
                rewritten)
            .ok()
            .get("hits");
    assertThat(hits.at("/total/value").asInt()).isEqualTo(29_999);
    assertThat(hits.findValuesAsString("_id")).containsExactly("3", "29998");
    assertThat(hits.findValuesAsString("k")).containsExactly("last", "k29998");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"index":{}}          | {"n":99999999999999999999} | invalid_document  | line 60002
          {"index":{}}          | {"n":1.5}                  | ambiguous_mapping | line 60002
          {"index":{}}          | {"n":                      | malformed_body    | line 60002
          {"create":{"_id":"7"}} | {}                        | invalid_document  | line 60001
          {"update":{"_id":"7"}} | {"doc":{}}                | unsupported       | line 60001
          {"index":{"_id":""}}  | {}                         | invalid_document  | line 60001
          {"index":{"_id":"a","_id":"b"}} | {}               | malformed_body    | line 60001
          """)
  void aBadRowLateInAFileIsRefusedWithItsLine(
      String action, String source, String code, String line) {
    oracle
        .post("/reduce?number_of_shards=3", BULK, rows(30_000) + action + "\n" + source + "\n")
        .refused(400, code, line);
  }

  /** Ten shards, of which 5 to 7 hold the dates that are asked for. */
  @ParameterizedTest
  @CsvSource({"128, 3, 0", "1, 2, 7"})
  void shardsThatARangeMissesTakeNoPlaceInABatch(int preFilter, int phases, int skipped) {
    List<Object> shards =
        IntStream.range(0, 10)
            .<Object>mapToObj(shard -> List.of(Map.of("d", "2024-01-1" + shard)))
            .toList();
    Map<String, Object> query =
        Map.of("range", Map.of("d", Map.of("gte", "2024-01-15", "lte", "2024-01-17")));
    JsonNode answer =
        oracle
            .post(
                "/reduce?batched_reduce_size=2&pre_filter_shard_size=" + preFilter,
                Map.of("shards", shards, "query", query))
            .ok();
    assertThat(answer.get("num_reduce_phases").asInt()).isEqualTo(phases);
    assertThat(answer.at("/_shards/skipped").asInt()).isEqualTo(skipped);
  }

  @Test
  void theContractListsEveryFault() {
    assertThat(
            oracle
                .get("/v3/api-docs")
                .ok()
                .at("/components/schemas/Fault/enum")
                .valueStream()
                .map(JsonNode::asString))
        .containsExactlyElementsOf(Fault.labels());
  }

  private static String rows(int count) {
    return IntStream.range(0, count)
        .mapToObj("{\"index\":{\"_id\":\"%1$d\"}}\n{\"n\":%1$d,\"k\":\"k%1$d\"}\n"::formatted)
        .collect(Collectors.joining());
  }
}
