package dev.shardoracle.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.function.IntFunction;
import org.opensearch.cluster.routing.Murmur3HashFunction;

/** Large bodies, and what OpenSearch's own hash says of them. */
final class Inputs {
  private Inputs() {}

  /** The ids user-1 to user-{@code count}, one a line. */
  static byte[] ids(int count) {
    return lines(count, number -> "user-" + number + "\n");
  }

  /** The average price for each user, where every document has a user of its own. */
  static byte[] reduceOfDistinctTerms(int count) {
    return reduceOfDistinctTerms(
        count,
        "{\"terms\":{\"field\":\"user.keyword\"},\"aggs\":{\"price\":{\"avg\":{\"field\":\"price\"}}}}");
  }

  /** Document n has the user user-n and the price n. The aggregation is named users. */
  static byte[] reduceOfDistinctTerms(int count, String aggregation) {
    return lines(
        count,
        number ->
            (number == 1
                    ? "{\"number_of_shards\":8,\"aggs\":{\"users\":" + aggregation + "},\"docs\":["
                    : ",")
                + "{\"id\":\"%1$s\",\"source\":{\"user\":\"user-%1$s\",\"price\":%1$s}}"
                    .formatted(number)
                + (number == count ? "]}" : ""));
  }

  static byte[] lines(int count, IntFunction<String> line) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (int number = 1; number <= count; number++) {
      body.writeBytes(line.apply(number).getBytes(UTF_8));
    }
    return body.toByteArray();
  }

  /** Eight shards share 1,024 partitions. */
  static int shardOfEight(String id) {
    return Math.floorMod(Murmur3HashFunction.hash(id), 1024) / 128;
  }
}
