package dev.shardoracle.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Checks timed answers against what OpenSearch's hash class gives. */
final class Answers {
  private Answers() {}

  static void requireCounts(Bench bench, long[] expected) {
    assertThat(
            bench.answerJson().get("shards").findValues("docs").stream()
                .mapToLong(JsonNode::asLong)
                .toArray())
        .isEqualTo(expected);
  }

  /**
   * A run whose answer has a row for each document. The first answer is checked row by row, and
   * each later one must be the same bytes.
   */
  static Race.Run withRows(
      Bench bench, String url, List<String> arguments, int count, IntUnaryOperator shards) {
    AtomicLong checked = new AtomicLong(-1);
    return () -> {
      double seconds = bench.curl(url, arguments);
      long checksum = FileUtils.checksumCRC32(bench.answer().toFile());
      if (checked.compareAndSet(-1, checksum)) {
        int[] found =
            url.matches(".*format=(text|csv).*")
                ? lastColumn(bench.answer(), url.contains("csv") ? 1 : 0)
                : shardsOfDocs(bench.answer());
        assertThat(Arrays.mismatch(found, IntStream.range(0, count).map(shards).toArray()))
            .as("first wrong row of " + url)
            .isEqualTo(-1);
      }
      assertThat(checksum).isEqualTo(checked.get());
      return seconds;
    };
  }

  private static int[] lastColumn(Path file, int headerLines) throws IOException {
    try (Stream<String> lines = Files.lines(file)) {
      return lines
          .skip(headerLines)
          .mapToInt(
              line ->
                  Integer.parseInt(
                      line.substring(Math.max(line.lastIndexOf(' '), line.lastIndexOf(',')) + 1)))
          .toArray();
    }
  }

  /** The shard of each object that has an id. */
  private static int[] shardsOfDocs(Path file) {
    IntStream.Builder shards = IntStream.builder();
    try (JsonParser parser = Http.JSON.createParser(file)) {
      boolean inDocument = false;
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.PROPERTY_NAME) {
          inDocument |= parser.currentName().equals("id");
          if (inDocument && parser.currentName().equals("shard")) {
            shards.add(parser.nextIntValue(-1));
            inDocument = false;
          }
        }
      }
    }
    return shards.build().toArray();
  }
}
