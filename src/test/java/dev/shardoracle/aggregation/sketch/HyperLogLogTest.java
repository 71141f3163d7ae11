package dev.shardoracle.aggregation.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opensearch.common.util.BigArrays;
import org.opensearch.search.aggregations.metrics.HyperLogLogPlusPlus;

/** Against OpenSearch's own class, through both forms and every range of the estimate. */
class HyperLogLogTest {
  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18})
  void estimatesAsOpenSearchDoesHoweverItIsSplit(int precision) {
    Random random = new Random(precision);
    List<HyperLogLog> parts = Stream.generate(() -> new HyperLogLog(precision)).limit(3).toList();
    try (HyperLogLogPlusPlus theirs =
        new HyperLogLogPlusPlus(precision, BigArrays.NON_RECYCLING_INSTANCE, 1)) {
      for (int count = 1, checkAt = 1; count <= 7 << precision; count++) {
        long hash = random.nextLong();
        theirs.collect(0, hash);
        parts.get(Math.min(2, random.nextInt(6))).add(hash);
        if (count == checkAt) {
          HyperLogLog merged = new HyperLogLog(precision);
          parts.forEach(merged::addAll);
          assertThat(merged.estimate())
              .as("seed %d, %d values", precision, count)
              .isEqualTo(theirs.cardinality(0));
          checkAt += 1 + checkAt / 12;
        }
      }
    }
  }

  @Test
  void thresholdsGiveOpenSearchsPrecisions() {
    for (long threshold = 0; threshold < 100_000; threshold++) {
      assertThat(HyperLogLog.precisionFor(threshold))
          .isEqualTo(HyperLogLogPlusPlus.precisionFromThreshold(threshold));
    }
    assertThat(HyperLogLog.precisionFor(Cardinality.DEFAULT_THRESHOLD))
        .isEqualTo(HyperLogLogPlusPlus.DEFAULT_PRECISION);
  }
}
