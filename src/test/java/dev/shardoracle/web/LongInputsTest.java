package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.shardoracle.testing.Form;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opensearch.cluster.routing.Murmur3HashFunction;
import tools.jackson.databind.JsonNode;

/** Inputs that are cut into blocks, kept and read again, give what a plain reading would. */
class LongInputsTest {
  private static final String ROUTE = "/route?number_of_shards=8";
  private static final int COUNT = 30_000;
  private static final List<String> NOTES =
      List.of("", "plain", "a,b", "\"", "\"\"", "two\nlines", "\"\r\n\"", "x\r,\"y", "日本\n");

  private final Http oracle = Oracle.shared();

  @ParameterizedTest
  @EnumSource(names = {"LF", "CRLF", "CR"})
  void csvIsCutBetweenRows(LineDelimiter newline) throws IOException {
    Random random = new Random(8);
    List<String> ids = IntStream.range(0, COUNT).mapToObj(number -> "é\"," + number).toList();
    StringWriter file = new StringWriter().append("A 5\" title, é").append(newline.toString());
    try (CsvWriter csv =
        CsvWriter.builder()
            .lineDelimiter(newline)
            .quoteStrategy(QuoteStrategies.EMPTY)
            .build(file)) {
      csv.writeRecord("note", "id", "other");
      for (String id : ids) {
        csv.writeRecord(note(random), id, note(random));
      }
    }
    String text = file + "5\" disk,last" + newline + newline;

    List<String> found = oracle.post(ROUTE, "text/csv", text).ok().findValuesAsString("id");
    assertThat(found.equals(Stream.concat(ids.stream(), Stream.of("last")).toList())).isTrue();
    String next = "line " + (text.lines().count() + 1) + ":";
    oracle.post(ROUTE, "text/csv", text + ",a ").refused(400, "invalid_document", next);
    oracle.post(ROUTE, "text/csv", text + "\"a\"b,c").refused(400, "malformed_body", next);
    oracle.post(ROUTE, "text/csv", text + ",Total\n").refused(400, "malformed_body", next);
  }

  private static String note(Random random) {
    return NOTES.get(random.nextInt(NOTES.size()));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 1_000_000})
  void unclosedQuoteInAnIgnoredColumnSwallowsNoRows(int laterRows) {
    oracle
        .post(ROUTE, "text/csv", "id,note\na,b\nc,\"open\n" + "d,e\n".repeat(laterRows))
        .refused(400, "malformed_body", "line 3:", "unclosed");
  }

  @Test
  void jsonKeepsEveryFieldAndItsPlace() {
    String docs =
        IntStream.range(0, COUNT)
            .mapToObj(
                number ->
                    "{\"id\": \"%s\", \"routing\": \"r%d\", \"observed_shard\": %d}"
                        .formatted(
                            number == 2000 ? "\\ud800" : "日" + number / 2, number / 3, -number))
            .collect(Collectors.joining(" ,\n", "[", ""));

    JsonNode rows = oracle.post(ROUTE, docs + "]").ok().get("docs");
    assertThat(rows).hasSize(COUNT);
    for (int number = 0; number < COUNT; number++) {
      JsonNode row = rows.get(number);
      assertThat(row.get("id").asString()).isEqualTo(number == 2000 ? "\ud800" : "日" + number / 2);
      assertThat(row.get("hash").asInt()).isEqualTo(Murmur3HashFunction.hash("r" + number / 3));
      assertThat(row.get("observed_shard").asInt()).isEqualTo(-number);
    }
    oracle.post(ROUTE, docs + ", \"\"]").refused(400, "invalid_document", "docs[" + COUNT + "]");
    oracle
        .post(ROUTE, docs + ", {\"id\": 1, \"source\": {\"a\": [{\"b\": 1, \"b\": 2}]}}]")
        .refused(400, "malformed_body", "docs[" + COUNT + "]", "Duplicate");
  }

  /** Later sources are checked against the keys of the first, which has more than are compared. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3, 40})
  void aSourceThatPartsFromTheUsualKeysIsStillChecked(int keys) {
    String usual =
        IntStream.range(0, keys)
            .mapToObj("\"k%d\":{\"k0\":1}"::formatted)
            .collect(Collectors.joining(","));
    String body =
        Stream.of(
                "%s",
                "%s",
                "",
                "\"k0\":1",
                "\"other\":1,%s",
                "%s,\"other\":1",
                "%s,\"k0\":2",
                "\"k0\":1,%s",
                "%s,\"_id\":2",
                "%s,",
                "%s")
            .map(
                members ->
                    "{\"index\":{\"_id\":\"user-42\"}}\n{" + members.formatted(usual) + "}\n")
            .collect(Collectors.joining());
    assertThat(oracle.post(ROUTE + "&format=text&h=shard", "application/x-ndjson", body).okText())
        .isEqualTo("2\n".repeat(6) + "-\n".repeat(4) + "2\n");
  }

  @Test
  void aLoneSurrogateAmongBareIdsIsWarnedOf() {
    JsonNode answer = oracle.post(ROUTE, "[" + "\"a\",".repeat(COUNT) + "\"b\\ud800\"]").ok();
    assertThat(answer.get("warnings").findValuesAsString("code")).containsExactly("lone_surrogate");
    assertThat(answer.at("/docs/" + COUNT + "/hash").asInt())
        .isEqualTo(Murmur3HashFunction.hash("b\ud800"));
  }

  @Test
  void jsonSourcesAreFoundAgain() {
    String docs =
        IntStream.range(0, COUNT)
            .mapToObj(number -> "{\"source\": {\"n\": " + number + "}}")
            .collect(Collectors.joining(", "));
    JsonNode answer =
        oracle
            .post(
                "/reduce?number_of_shards=8",
                "{\"docs\": ["
                    + docs
                    + ", \"a\", \"b\"], \"sort\": [{\"n\": \"desc\"}], \"size\": 1}")
            .ok();
    assertThat(answer.at("/hits/hits/0/_id").asString()).isEqualTo(String.valueOf(COUNT - 1));
    assertThat(answer.at("/hits/hits/0/_source/n").asInt()).isEqualTo(COUNT - 1);
    assertThat(answer.get("warnings").toString()).contains("docs[" + COUNT + "] has no source");
  }

  @Test
  void largeFileIsSearchedWhereverItStandsInTheForm() {
    String docs =
        Form.part(
            "docs",
            "ndjson",
            IntStream.range(0, 2 * COUNT)
                .mapToObj(number -> "{\"index\":{\"_id\":\"%d\"}}\n{\"n\":%<d}\n".formatted(number))
                .collect(Collectors.joining()));
    String request =
        Form.part(
            "request",
            "json",
            "{\"sort\": [{\"n\": \"desc\"}], \"aggs\": {\"a\": {\"sum\": {\"field\": \"n\"}}}}");
    String paste = Form.part("metadata", "json", "{\"settings\": {\"number_of_shards\": 8}}");
    String counted = "/reduce?number_of_shards=8";

    for (Http.Reply reply :
        List.of(
            oracle.post(counted, Form.TYPE, Form.of(request, docs)),
            oracle.post(counted, Form.TYPE, Form.of(docs, request)),
            oracle.post("/reduce", Form.TYPE, Form.of(request, paste, docs)),
            oracle.post("/reduce", Form.TYPE, Form.of(request, docs, paste)))) {
      JsonNode answer = reply.ok();
      assertThat(answer.at("/aggregations/a/value").asLong()).isEqualTo(COUNT * (2L * COUNT - 1));
      assertThat(answer.at("/hits/hits/0/_source/n").asInt()).isEqualTo(2 * COUNT - 1);
    }
    oracle
        .post(counted, Form.TYPE, Form.of(request, docs, paste))
        .refused(400, "conflicting_input", "[metadata]", "docs last");
    oracle
        .post(counted, Form.TYPE, request + docs.stripTrailing() + "\n")
        .refused(400, "malformed_body", "cut short");
  }
}
