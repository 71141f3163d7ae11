package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.NodeIndex;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.Vectors;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Real requests and answers of every operation are valid by the committed openapi.yaml. */
class DescribedAnswersLiveTest {
  private static final JsonNode API = new YAMLMapper().readTree(Path.of("openapi.yaml"));
  private static final String ADDRESS = "urn:shard-oracle:openapi";
  private static final SchemaRegistry SCHEMAS =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_2020_12,
          registry ->
              registry.schemas(
                  Map.of(
                      ADDRESS,
                      Http.JSON
                          .createObjectNode()
                          .set("components", API.get("components"))
                          .toString())));
  private static Oracle oracle;
  private static NodeIndex index;

  @BeforeAll
  static void start() {
    oracle = Oracle.start("--shard-oracle.cluster.url=" + LiveNode.shared().base());
    index = NodeIndex.create(LiveNode.shared(), Map.of("number_of_shards", 4));
    for (String routing : List.of("a", "b", "c", "d")) {
      LiveNode.shared()
          .post("/" + index.name() + "/_doc/twice?refresh&routing=" + routing, "{}")
          .ok();
    }
  }

  @AfterAll
  static void stop() {
    index.close();
    oracle.close();
  }

  static Stream<String> operations() {
    return API.get("paths")
        .propertyStream()
        .flatMap(
            path ->
                path.getValue().propertyNames().stream()
                    .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()));
  }

  @ParameterizedTest
  @MethodSource("operations")
  void theExampleAndARefusal(String name) {
    String method = name.split(" ")[0];
    String path = name.split(" ")[1];
    StringJoiner query = new StringJoiner("&", "?", "");
    for (JsonNode parameter : operation(method, path).path("parameters")) {
      JsonNode example = parameter.path("example");
      String key = parameter.get("name").asString();
      for (JsonNode value : example.isValueNode() ? List.of(example) : example) {
        query.add(key + "=" + (key.equals("index") ? index.name() : Http.encode(value.asString())));
      }
    }
    JsonNode body =
        operation(method, path).at("/requestBody/content/application~1json/example").deepCopy();
    if (body instanceof ObjectNode members && members.has("index")) {
      members.put("index", index.name());
    }
    assertDescribed(method, path + query, body.isMissingNode() ? null : body);
    Http.Reply refusal = oracle.http().send(method, path + "?nonsense", null);
    refusal.refused(400, "unknown_name");
    assertThat(
            faults(
                operation(method, path)
                    .at("/responses/default/content/application~1problem+json/schema"),
                refusal.json()))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/route?number_of_shards=8&id=a&explain&observed_shard=-3",
        "/route?number_of_shards=8&routing=a,b",
        "/route?number_of_shards=4&number_of_virtual_shards=16&id=a&explain",
        "/route?index=INDEX&id=a",
        "/route/distribution?number_of_shards=8&to=1000&routing=hot&compare=2,16",
        "/route/search-shards?number_of_shards=8&routing_partition_size=3&routing=a,b",
        "/split-plan?number_of_shards=8",
        "/split-plan?number_of_shards=8&target_shards=12",
        "/split-plan?number_of_shards=8&target_shards=2&to=100",
        "/split-plan?number_of_shards=8&shard=2&children=3&id=user-42",
        "/verify?index=INDEX&id=a&id=b,c"
      })
  void answersOfOtherShapes(String request) {
    assertDescribed("GET", request.replace("INDEX", index.name()), null);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/reduce",
        "/reduce?explain",
        "/reduce/check",
        "/reduce/check?fault=nan_when_empty"
      })
  void searchesOfEveryKind(String path) {
    Set<String> kinds = new HashSet<>();
    for (JsonNode vector : Vectors.read("reduce")) {
      if (kinds.add(vector.get("kind").asString()) || path.equals("/reduce")) {
        assertDescribed("POST", path, vector.get("request"));
      }
    }
  }

  @Test
  void aGeneratedClientMaySendEmptyListsBesideItsDocuments() {
    String body =
        """
        {"docs": ["a"], "id": [], "routing": [], "observed_shard": [], "number_of_shards": 8}""";
    assertDescribed("POST", "/route", Http.JSON.readTree(body));
  }

  @Test
  void aWrongAnswerIsNotValid() {
    JsonNode answer = oracle.http().get("/route?number_of_shards=8&id=a").ok();
    ((ObjectNode) answer.at("/docs/0")).put("shard", "two");
    assertThat(faults(answerSchema(operation("GET", "/route")), answer)).isNotEmpty();
  }

  private static void assertDescribed(String method, String request, JsonNode body) {
    JsonNode operation = operation(method, request.split("\\?")[0]);
    if (body != null) {
      assertThat(faults(operation.at("/requestBody/content/application~1json/schema"), body))
          .as("%s", body)
          .isEmpty();
    }
    JsonNode answer = oracle.http().send(method, request, body).ok();
    assertThat(faults(answerSchema(operation), answer)).as("%s %s", request, answer).isEmpty();
  }

  private static JsonNode operation(String method, String path) {
    return API.get("paths").required(path).required(method.toLowerCase(Locale.ROOT));
  }

  private static JsonNode answerSchema(JsonNode operation) {
    return operation.at("/responses/200/content/application~1json/schema");
  }

  private static List<?> faults(JsonNode reference, JsonNode value) {
    return SCHEMAS
        .getSchema(SchemaLocation.of(ADDRESS + reference.required("$ref").asString()))
        .validate(value);
  }
}
