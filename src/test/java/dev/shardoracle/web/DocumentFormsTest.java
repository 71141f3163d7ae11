package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opensearch.cluster.routing.Murmur3HashFunction;
import tools.jackson.databind.JsonNode;

/** Every form of documents gives the measured shards, or a refusal that names the cause. */
class DocumentFormsTest {
  private static final String SHARDS = "/route?number_of_shards=8&format=text&h=shard";

  /** Of user-42, user-43 and tenant-7, as measured on a node. */
  private static final String MEASURED = "2\n1\n5\n";

  private final Http oracle = Oracle.shared();

  static Stream<List<String>> cleanAndUntidy() {
    return Stream.of(
        List.of("text/plain", "user-42\nuser-43\ntenant-7\n"),
        List.of("text/plain", "\ufeffuser-42\r\n\r\n  \r\nuser-43\r\ntenant-7"),
        List.of("text/plain", "user-42\ruser-43\rtenant-7\r"),
        List.of("text/csv", "id\nuser-42\nuser-43\ntenant-7"),
        List.of(
            "text/csv",
            "\ufeffOrders, \"March\n\nNote;ID;Routing\r\nx,y;user-42;\r\n;;\r\nz;\"user-43\";\r\n;1;tenant-7\r\n"),
        List.of("text/csv", "_routing\t weight \nuser-42\t1.5\nuser-43\t\ntenant-7\t2\n"),
        List.of(
            "application/json",
            "[\"user-42\", {\"id\": \"user-43\", \"routing\": \"\"}, {\"routing\": \"tenant-7\"}]"),
        List.of(
            "application/x-www-form-urlencoded",
            "{\"docs\": [\"user-42\", \"user-43\", \"tenant-7\"], \"number_of_shards\": \"8\"}"),
        List.of(
            "application/x-ndjson",
            "{\"index\":{\"_id\":\"user-42\"}}\n{}\n\n{\"delete\":{\"_id\":\"user-43\"}}\n{\"create\":{\"routing\":\"tenant-7\"}}\n{}\n"));
  }

  @ParameterizedTest
  @MethodSource("cleanAndUntidy")
  void givesTheMeasuredShards(List<String> form) {
    assertThat(oracle.post(SHARDS, form.get(0), form.get(1)).okText()).isEqualTo(MEASURED);
  }

  static Stream<List<String>> faulty() {
    return Stream.of(
        List.of("text/plain", "a\n\nb \n", "invalid_document", "line 3"),
        List.of("text/plain", "a\n\u00a0b\n", "invalid_document", "U+00A0"),
        List.of("text/plain", "a\n" + "é".repeat(257), "invalid_document", "512 bytes"),
        List.of("text/plain", "id,routing\n1,a\n", "malformed_body", "text/csv"),
        List.of("text/csv", "title\nid,routing\n1,a\n2, b\n", "invalid_document", "line 4"),
        List.of("text/csv", "name,colour\n1,2\n", "malformed_body", "no header"),
        List.of("text/csv", "id,routng\n1,2\n", "unknown_name", "[routing]"),
        List.of("text/csv", "id\na,b\n", "malformed_body", "line 2"),
        List.of("text/csv", "id\n\"a\nb\nc\n", "invalid_document", "line 2"),
        List.of("text/csv", "id,weight\na,1\nTotal,1\n,\n", "malformed_body", "line 3"),
        List.of("text/csv", "id;weight\na;1,5\n", "invalid_value", "[1,5]"),
        List.of("application/json", "[\"a\", {\"_id\": \"b\"}]", "unknown_name", "docs[1]"),
        List.of(
            "application/json", "[{\"id\": \"a\", \"id\": \"b\"}]", "malformed_body", "Duplicate"),
        List.of(
            "application/json", "[{\"id\": \"a\", \"weight\": \"NaN\"}]", "invalid_value", "NaN"),
        List.of("application/json", "[\"\"]", "invalid_document", "empty"),
        List.of(
            "application/json",
            "{\"docs\": [], \"number_of_shards\": 9}",
            "conflicting_input",
            "[9]"),
        List.of("application/json", "{\"index\":{}}\n{}\n", "malformed_body", "x-ndjson"),
        List.of(
            "application/x-www-form-urlencoded",
            "user-42user-43",
            "malformed_body",
            "--data-binary"),
        List.of(
            "application/x-ndjson",
            "{\"delete\":{\"_index\":\"a\",\"_id\":1}}\n{\"delete\":{\"_index\":\"b\",\"_id\":1}}\n",
            "ambiguous_index",
            "line 2"));
  }

  @ParameterizedTest
  @MethodSource("faulty")
  void refusesByName(List<String> form) {
    oracle.post(SHARDS, form.get(0), form.get(1)).refused(400, form.get(2), form.get(3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text/plain", "text/csv"})
  void otherCharsetsMustBeNamed(String type) {
    String header = type.equals("text/csv") ? "id\n" : "\n";
    byte[] latin = (header + "a\ncafé\n").getBytes(StandardCharsets.ISO_8859_1);
    oracle
        .send("POST", SHARDS, latin, "Content-Type", type)
        .refused(400, "invalid_encoding", "line 3");
    oracle
        .send(
            "POST",
            SHARDS,
            (header + "a\n").getBytes(StandardCharsets.UTF_16LE),
            "Content-Type",
            type)
        .refused(400, "invalid_encoding");
    JsonNode named =
        oracle
            .send(
                "POST",
                "/route?number_of_shards=8",
                latin,
                "Content-Type",
                type + "; charset=ISO-8859-1")
            .ok();
    assertThat(named.at("/docs/1/hash").asInt()).isEqualTo(Murmur3HashFunction.hash("café"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void longFilesKeepOrderAndLineNumbers(String newline) {
    List<String> ids = IntStream.range(0, 120_000).mapToObj(number -> "日é-" + number).toList();
    String file = String.join(newline, ids) + newline;
    String hashes =
        ids.stream().map(id -> Murmur3HashFunction.hash(id) + "\n").collect(Collectors.joining());
    assertThat(
            oracle
                .post("/route?number_of_shards=8&format=text&h=hash", "text/plain", file)
                .okText()
                .equals(hashes))
        .isTrue();
    oracle
        .post(SHARDS, "text/plain", file + "last ")
        .refused(400, "invalid_document", "line 120001");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text/plain", "text/csv"})
  void emptyFileIsAnEmptyList(String type) {
    assertThat(oracle.post(SHARDS, type, "").okText()).isEmpty();
    assertThat(oracle.post(SHARDS + "&id=user-42", type, "").okText()).isEqualTo("2\n");
  }

  @Test
  void generatedIdsCarryAcrossDigits() {
    String hashes =
        IntStream.rangeClosed(0, 200_000)
            .mapToObj(number -> Murmur3HashFunction.hash("é9" + number) + "\n")
            .collect(Collectors.joining());
    assertThat(
            oracle
                .get("/route?number_of_shards=3&format=text&h=hash&from=0&to=200000&prefix=%C3%A99")
                .okText()
                .equals(hashes))
        .isTrue();
  }

  @Test
  void tabsAndHighCharactersDoNotEndALine() {
    List<String> ids = List.of("a\tb", "\u0a0a\u0d0d\u800a\uff0d", "abc", "abcd", "abcde\tf");
    assertThat(
            oracle
                .post("/route?number_of_shards=8", "text/plain", String.join("\n", ids))
                .ok()
                .findValuesAsString("id"))
        .isEqualTo(ids);
  }

  @Test
  void idsAreTakenExactlyAsGiven() {
    JsonNode rows =
        oracle.post("/route?number_of_shards=8", "[1.10, 1E3, true, \" a \"]").ok().get("docs");
    assertThat(rows.findValuesAsString("id")).containsExactly("1.10", "1E3", "true", " a ");
    assertThat(
            oracle.get("/route?number_of_shards=8&id=a%2Cb&id=+c%2B").ok().findValuesAsString("id"))
        .containsExactly("a,b", " c+");
    oracle.get("/route?number_of_shards=8&id=%E9").refused(400, "invalid_encoding", "%E9");
  }

  @Test
  void partsComeInAnyOrder() {
    String body =
        """
        --cut
        Content-Disposition: form-data; name="docs"; filename="ids.csv"
        Content-Type: application/octet-stream

        id
        user-42
        user-43
        tenant-7
        --cut
        Content-Disposition: form-data; name="metadata"

        {"settings": {"number_of_shards": 8}}
        --cut
        Content-Disposition: form-data; name="request"

        {"h": "shard"}
        --cut--
        """
            .replace("\n", "\r\n");
    assertThat(
            oracle.post("/route?format=text", "multipart/form-data; boundary=cut", body).okText())
        .isEqualTo(MEASURED);
    oracle
        .post("/route", "multipart/form-data; boundary=cut", body.substring(0, 140))
        .refused(400, "malformed_body");
  }

  /** Sizes on either side of the reader's buffers, and lines that nearly are the boundary. */
  @Test
  void partsArriveByteForByte() {
    for (int padding = 3980; padding < 4200; padding++) {
      List<String> ids = new ArrayList<>(Collections.nCopies(padding / 100, "x".repeat(98)));
      ids.addAll(List.of("y".repeat(1 + padding % 100), "--cu", "a--cu", "-cut"));
      String body =
          "--cut\r\nContent-Disposition: form-data; name=\"docs\"; filename=\"é;.txt\"\r\n\r\n"
              + String.join("\r\n", ids)
              + "\r\n--cut--";
      assertThat(
              oracle
                  .post("/route?number_of_shards=8", "multipart/form-data; boundary=cut", body)
                  .ok()
                  .findValuesAsString("id"))
          .isEqualTo(ids);
      oracle
          .post(
              "/route?number_of_shards=8",
              "multipart/form-data; boundary=cut",
              body.substring(0, padding))
          .refused(400, "malformed_body");
    }
    oracle
        .post("/route?number_of_shards=8&id=a", "multipart/form-data", "x")
        .refused(400, "malformed_body", "boundary");
    oracle
        .post("/route?number_of_shards=8&id=a", "multipart/form-data; boundary=cut", "x")
        .refused(400, "malformed_body", "boundary");
  }

  @Test
  void bulkRowsKeepTheirPlaceAndSayWhatIsUnknown() {
    String body =
        "\n{\"index\":{\"_id\":\"user-42\"}}\n{}\n{\"index\":{}}\n{}\n{\"delete\":{\"_index\":\"other\",\"_id\":\"1\"}}\n";
    assertThat(
            oracle
                .post(
                    "/route?number_of_shards=8&index=orders&format=csv&h=line,action,index,shard,code",
                    "application/x-ndjson",
                    body)
                .okText())
        .isEqualToNormalizingNewlines(
            "line,action,index,shard,code\n2,index,orders,2,\n4,index,orders,,generated_id\n6,delete,other,,index_not_found\n");
  }
}
