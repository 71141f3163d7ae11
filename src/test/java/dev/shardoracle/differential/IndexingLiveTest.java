package dev.shardoracle.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Form;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.Oracle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The node and we accept the same documents, store the same values, and map the same types. */
class IndexingLiveTest {
  private static final String BULK = "application/x-ndjson";
  private static final List<String> VALUES =
      List.of(
          """
          0 -0 -0.0 1 -7 1.0 2.9 -2.9 0.1 1e2 1E-2 127 127.9 128 -129 32767.9 32768 2049 65504 65519.9 65520 5.96e-8 2.9e-8 1.00048828126
          2147483647 2147483647.5 2147483648 9007199254740993 9223372036854775807 9223372036854775808 9.3e18 -9223372036854775808
          16777217 1.00000017881393421514957253748434595763683319091796875001 3.5e38 1e309 2024 20240 1704067200000 1704067200000.5 -1000 -86400000 -561600000
          true false null "" "true" "false" "True" "1" "2.9" "127.9" "32767.9" "1e2" "+5" "0x10" "1d" "NaN" "Infinity" "9007199254740993.9" "1e30"
          "abc" "logs" "toolong" "\\ud83d\\ude00" "2024" "2024-02" "2024-02-29" "2023-02-29" "2024-1-2" "2024-01-02T03" "2024-01-02T03:04Z" "2024T"
          "2024-01-02T03:04:05" "2024-01-02T03:04:05.123456789+05:30" "2024-01-02T03:04:05.123-0800" "2024-01-02T24:00:00Z" "2024-01-02T03:04:05,5Z"
          "2024-01-02T03:04:05Europe/Paris" "2024/01/02" "2024/1/2" "2024/02/30" "02/01/2024" "1704067200000" "+12024-01-01" "-0001-01-01" "0000-01-01"
          [] [null] [1,2] [[1],[2,[3]]] ["b","a","a"] [true,null] {} {"x":1} [{"x":1},{"x":2}] {"x":{"y":"z"}} {"x.y":1.5} {"x":null} {"x":[]}"""
              .split("\\s+"));

  private static final String MAPPINGS =
      """
      {"dynamic": "strict", "properties": {
        "byte": {"type": "byte"}, "short": {"type": "short"}, "integer": {"type": "integer"}, "long": {"type": "long"},
        "half_float": {"type": "half_float"}, "float": {"type": "float"}, "double": {"type": "double"},
        "exact": {"type": "integer", "coerce": false}, "exact_long": {"type": "long", "coerce": false},
        "exact_float": {"type": "float", "coerce": false}, "filled": {"type": "long", "null_value": 9},
        "date": {"type": "date"}, "seconds": {"type": "date", "format": "epoch_second", "null_value": "5"},
        "slashed": {"type": "date", "format": "dd/MM/yyyy||yyyy/MM/dd"},
        "boolean": {"type": "boolean"}, "keyword": {"type": "keyword"},
        "brief": {"type": "keyword", "ignore_above": 4, "null_value": "none"},
        "text": {"type": "text", "fields": {"n": {"type": "short"}}},
        "constant": {"type": "constant_keyword", "value": "logs"},
        "object": {"properties": {"x": {"type": "long"}}},
        "loose": {"dynamic": false, "properties": {"x": {"type": "long"}}},
        "off": {"enabled": false}}}""";

  private static final List<String> ODD_SOURCES =
      List.of(
          """
          {} [] 5 {"unknown":1} {"unknown":null} {"unknown":[]} {"object":{"unknown":null}} {"object.unknown":1} {"object.x":3} {"object.x.":3}
          {"object.x":1,"object":{"x":2}} {"long":1,"long":2} {"off":{"a":1,"a":2}} {"off.a":[1]} {"loose.y":1} {"loose":{"y":{"z":1}}} {"long.x":1}
          {"text.n":1} {"":1} {".":1} {".long":1} {"object..x":1} {"_id":"1"} {"_routing":"1"} {"_source":{}} {"_version":1} {"loose":{"_id":1}}
          {"_doc_count":3,"long":1} {"_doc_count":2.0} {"_doc_count":0} {"_doc_count":1.5} {"_doc_count":"2"} {"_doc_count":null}
          {"long":1}x {"long":1}{} {"long":1 {"long":01} {long:1}"""
              .split("\\s+"));

  private final Http node = LiveNode.shared();
  private final Http oracle = Oracle.shared();
  private final String index = LiveNode.freshName();
  private final List<String> mismatches = new ArrayList<>();

  @AfterEach
  void deleteIndex() {
    node.send("DELETE", "/" + index, null).ok();
  }

  @Test
  void mappedFieldsAcceptAndStoreTheSameValues() {
    JsonNode mappings = Http.JSON.readTree(MAPPINGS);
    List<String> sources = new ArrayList<>(ODD_SOURCES);
    sources.add("{\"keyword\":\"" + "é".repeat(16_384) + "\"}");
    mappings
        .get("properties")
        .propertyNames()
        .forEach(
            field -> VALUES.forEach(value -> sources.add("{\"" + field + "\":" + value + "}")));
    create(1, mappings);
    JsonNode items = load(sources);
    List<String> accepted = new ArrayList<>();
    for (int at = 0; at < sources.size(); at++) {
      Http.Reply ours =
          reduce(Dice.object("mappings", mappings, "size", 0), 1, bulk(List.of(sources.get(at))));
      if (agree(sources.get(at), items.get(at), ours)) {
        accepted.add(sources.get(at));
      }
    }
    assertThat(mismatches).isEmpty();
    assertThat(accepted).hasSizeBetween(sources.size() / 4, sources.size() * 3 / 4);
    for (String name : mappings.get("properties").propertyNames()) {
      String field =
          Map.of("text", "text.n", "object", "object.x", "loose", "loose.x")
              .getOrDefault(name, name);
      ObjectNode search = Dice.object("size", 0, "query", Map.of("exists", Map.of("field", name)));
      if (!name.equals("constant")) {
        search.set("aggs", Dice.object("t", Map.of("terms", Map.of("field", field, "size", 500))));
      }
      compare(search, Dice.object("mappings", mappings), 1, bulk(accepted));
    }
    assertThat(mismatches).isEmpty();
  }

  @Test
  void unmappedFieldsGetTheSameTypes() {
    List<String> sources = new ArrayList<>();
    VALUES.forEach(value -> sources.add("{\"f" + sources.size() + "\":" + value + "}"));
    sources.add("{\"f" + sources.size() + "\":{\" \":1}}");
    sources.add("{\"f" + sources.size() + "\":{\"a. \":1}}");
    sources.add("{\"f" + sources.size() + "\":\"2024/01/02 03:04:05\"}");
    sources.add("{\"f" + sources.size() + "\":\"2024-01-02 03:04:05\"}");
    for (int depth : List.of(19, 20)) {
      sources.add("{\"f" + sources.size() + ".x".repeat(depth) + "\":1}");
    }
    create(1, Dice.object());
    JsonNode items = load(sources);
    JsonNode types = node.get("/" + index + "/_mapping/field/f*").ok().get(index).get("mappings");
    for (int at = 0; at < sources.size(); at++) {
      Http.Reply ours = reduce(Dice.object("size", 0), 1, bulk(List.of(sources.get(at))));
      if (agree(sources.get(at), items.get(at), ours)) {
        ObjectNode expected = Dice.object();
        for (String field : types.propertyNames()) {
          if ((field + ".").startsWith("f" + at + ".")) {
            expected.set(field, types.get(field).get("mapping").iterator().next().get("type"));
          }
        }
        if (!Set.copyOf(expected.properties())
            .equals(Set.copyOf(ours.json().path("dynamic_mappings").properties()))) {
          mismatches.add(sources.get(at) + ": " + expected + " against " + ours.text());
        }
      }
    }
    assertThat(mismatches).isEmpty();
  }

  @Test
  void replacedAndDeletedDocumentsLeaveTheSameHits() {
    Dice dice = new Dice(Long.getLong("differential.seed", 1));
    StringBuilder body = new StringBuilder();
    for (int write = 0; write < 400; write++) {
      ObjectNode action = Dice.object("_id", "d" + dice.between(0, 120));
      dice.maybe(3, action, "routing", () -> "r" + dice.between(0, 3));
      body.append(
              dice.oneIn(5)
                  ? Dice.object("delete", action)
                  : Dice.object("index", action)
                      + "\n{\"n\":"
                      + write
                      + ",\"k\":\"k"
                      + write % 7
                      + "\"}")
          .append('\n');
    }
    create(3, Dice.object());
    assertThat(
            node.post("/" + index + "/_bulk?refresh", BULK, body.toString())
                .ok()
                .get("errors")
                .asBoolean())
        .isFalse();
    ObjectNode search =
        Dice.object(
            "size",
            500,
            "sort",
            List.of("n"),
            "aggs",
            Map.of("t", Map.of("terms", Map.of("field", "k.keyword"))));
    compare(search, Dice.object(), 3, body.toString());
    assertThat(mismatches).isEmpty();
  }

  /** Whether both accept the source. Only an honest "unsupported" may part from the node. */
  private boolean agree(String source, JsonNode item, Http.Reply ours) {
    boolean accepted = !item.get("index").has("error");
    boolean located =
        ours.status() == 400 && ours.json().path("detail").asString().contains("line 2");
    if (accepted ? ours.status() != 200 : !located) {
      mismatches.add(
          String.format(
              "%n%.80s: the node says %.200s, we say %.250s",
              source, item.at("/index/error/caused_by"), ours.json().path("detail")));
    }
    return accepted && ours.status() == 200;
  }

  private void compare(ObjectNode search, ObjectNode options, int shards, String bulk) {
    JsonNode theirs = node.post("/" + index + "/_search", search).ok();
    JsonNode ours = reduce(options.setAll(search), shards, bulk).ok();
    for (JsonNode answer : List.of(theirs, ours)) {
      answer
          .at("/hits/hits")
          .forEach(hit -> ((ObjectNode) hit).remove(List.of("_index", "_shard")));
    }
    Stream.of("hits", "aggregations")
        .map(
            part ->
                Differential.difference(search + " " + part, theirs.path(part), ours.path(part)))
        .filter(Objects::nonNull)
        .forEach(mismatches::add);
  }

  private void create(int shards, JsonNode mappings) {
    node.send(
            "PUT",
            "/" + index,
            Map.of(
                "settings",
                Map.of("number_of_shards", shards, "number_of_replicas", 0),
                "mappings",
                mappings))
        .ok();
  }

  private JsonNode load(List<String> sources) {
    return node.post("/" + index + "/_bulk?refresh", BULK, bulk(sources)).ok().get("items");
  }

  private static String bulk(List<String> sources) {
    return sources.stream()
        .map(source -> "{\"index\":{}}\n" + source + "\n")
        .collect(Collectors.joining());
  }

  private Http.Reply reduce(ObjectNode request, int shards, String bulk) {
    return oracle.post(
        "/reduce?number_of_shards=" + shards,
        Form.TYPE,
        Form.of(Form.part("request", "json", request), Form.part("docs", "ndjson", bulk)));
  }
}
