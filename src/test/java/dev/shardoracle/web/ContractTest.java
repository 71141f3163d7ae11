package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** What holds on every path: formats, errors, metrics and the API description. */
class ContractTest {
  private static final String ROUTE = "/route?number_of_shards=8&id=user-42";
  private final Http oracle = Oracle.shared();

  @Test
  void writesEachFormat() {
    String row = "{\"id\":\"user-42\",\"hash\":-1591625367,\"partition\":361,\"shard\":2}";
    String geometry =
        "{\"number_of_shards\":8,\"number_of_routing_shards\":1024,\"routing_partition_size\":1}";
    assertThat(oracle.get(ROUTE).okText())
        .isEqualTo("{\"geometry\":" + geometry + ",\"docs\":[" + row + "]}\n");
    assertThat(oracle.get(ROUTE + "&pretty").okText()).contains("\n  \"docs\" : [\n");
    assertThat(oracle.get(ROUTE + "&id=user-42&format=ndjson").okText())
        .isEqualTo((row + "\n").repeat(2));
    assertThat(oracle.get(ROUTE + "&format=csv").okText())
        .isEqualTo("id,hash,partition,shard\r\nuser-42,-1591625367,361,2\r\n");
    Http.Reply text =
        oracle.send(
            "GET", ROUTE + "&format=text&v&h=shard,id", new byte[0], "Accept", "application/json");
    assertThat(text.okText()).isEqualTo("shard id\n2     user-42\n");
    assertThat(text.header("Shard-Oracle-Geometry")).isEqualTo(geometry);
  }

  @Test
  void usersTextStaysText() throws Exception {
    String path = "/route?number_of_shards=8&h=id&id=%3D1%2B1&format=csv";
    assertThat(oracle.get(path).okText()).isEqualTo("id\r\n'=1+1\r\n");
    assertThat(oracle.get(path).header("Shard-Oracle-Warning")).contains("csv_escaped");
    assertThat(oracle.get(path + "&escape=false").okText()).isEqualTo("id\r\n=1+1\r\n");
    Http.Reply text =
        oracle.get(
            "/route?number_of_shards=8&format=text&h=routing&routing=" + Http.encode("a,\r\nX: é"));
    assertThat(text.okText()).isEqualTo("a,\\u000d\\u000aX: é\n");
    assertThat(text.header("Shard-Oracle-Warning")).contains("a,\\r\\nX: \\u00E9");
    Document picture =
        oracle
            .get(
                "/route/distribution?number_of_shards=8&format=svg&routing="
                    + Http.encode("<script>&\u0001"))
            .picture();

    assertThat(picture.getElementsByTagName("script").getLength()).isZero();
    assertThat(picture.getDocumentElement().getTextContent()).contains("<script>&");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/route?shards=8&id=a | 400 | unknown_name | Did you mean [number_of_shards]",
        "/route?id=a | 400 | missing_value | number_of_shards",
        "/route?number_of_shards=8 | 400 | missing_value | id=",
        "/route?number_of_shards=5.9&id=a | 400 | invalid_value | [5.9]",
        "/route?number_of_shards=2&number_of_shards=3&id=a | 400 | invalid_value | number_of_shards",
        "/route?number_of_shards=8&number_of_routing_shards=12&id=a | 400 | invalid_geometry | 12",
        "/route?number_of_shards=2&number_of_routing_shards=2&routing_partition_size=2&id=a | 400 | invalid_geometry | routing_partition_size",
        "/route?number_of_shards=8&routing_partition_size=2&id=a | 400 | routing_required | [a]",
        "/route?number_of_shards=8&id=a&routing=b&routing=c | 400 | conflicting_input | routing",
        "/route?number_of_shards=8&id=a&to=5 | 400 | conflicting_input | range",
        "/route?number_of_shards=8&id=a&format=svg | 400 | unknown_name | [svg]",
        "/route?number_of_shards=8&id=a&format=text&h=shrad | 400 | unknown_name | Did you mean [shard]",
        "/route?number_of_shards=8&id=a&pretty=yes | 400 | invalid_value | [yes]",
        "/route?index=orders&id=a | 400 | no_cluster | SHARD_ORACLE_CLUSTER_URL",
        "/route?number_of_shards=8&to=999999999999 | 413 | limit_exceeded | generated-ids",
        "/routes | 404 | not_found | /routes"
      })
  void refusesByName(String path, int status, String code, String words) {
    oracle.get(path).refused(status, code, words);
  }

  @Test
  void whatTheServerRefusesIsAProblemToo() {
    oracle.send("PUT", "/route", null).refused(405, "method_not_allowed", "PUT");
    oracle.post("/route", "image/png", "x").refused(415, "unsupported_media_type", "image/png");
    oracle.get("/a%2Fb").refused(400, "malformed_request");
  }

  @Test
  void metricsCountRequestsDocumentsAndRefusals() {
    try (Oracle own = Oracle.start()) {
      own.http().get(ROUTE + "&id=b&format=csv").okText();
      own.http().get("/route?shards=1").refused(400, "unknown_name");
      assertThat(own.http().get("/actuator/prometheus").okText())
          .contains(
              "shard_oracle_documents_routed_total 2.0",
              "shard_oracle_refusals_total{code=\"unknown_name\"} 1.0",
              "http_server_requests_seconds_count{method=\"GET\",status=\"200\",uri=\"/route\"} 1")
          .doesNotContain("user-42");
    }
  }

  @Test
  void homeLeadsToSwaggerUi() {
    assertThat(oracle.get(oracle.get("/").header("Location")).okText()).contains("swagger-ui");
  }

  @Test
  void committedDescriptionIsTheServedOne() throws IOException {
    String served = oracle.get("/v3/api-docs.yaml").okText();
    Files.writeString(Path.of("target", "openapi.yaml"), served);
    assertThat(Files.readString(Path.of("openapi.yaml")).equals(served))
        .as("openapi.yaml is out of date: cp target/openapi.yaml .")
        .isTrue();
  }
}
