package dev.shardoracle.aggregation.metric;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExactSumTest {
  private static final long SEED = 754;

  private final Random random = new Random(SEED);

  @Test
  void equalsBigDecimalOverTheWholeRangeOfLongsAndDoubles() {
    for (int trial = 0; trial < 2000; trial++) {
      ExactSum sum = new ExactSum();
      BigDecimal expected = BigDecimal.ZERO;
      for (int terms = random.nextInt(12); terms > 0; terms--) {
        Number left = number();
        Number right = random.nextBoolean() ? 1L : number();
        if (right.equals(1L)) {
          sum.add(term(left));
        } else {
          sum.addProduct(term(left), term(right));
        }
        expected = expected.add(decimal(left).multiply(decimal(right)));
      }
      assertThat(sum.value()).as("seed %d, trial %d", SEED, trial).isEqualByComparingTo(expected);
    }
  }

  private Number number() {
    List<Number> edges =
        List.of(Long.MIN_VALUE, Long.MAX_VALUE, Double.MIN_VALUE, -Double.MAX_VALUE, -0.0);
    double anyBits = Double.longBitsToDouble(random.nextLong());
    return switch (random.nextInt(6)) {
      case 0 -> edges.get(random.nextInt(edges.size()));
      case 1 -> Long.valueOf(random.nextLong());
      case 3, 4 -> Double.valueOf(Math.scalb((double) random.nextInt(-9, 9), random.nextInt(56)));
      case 2 -> Double.valueOf(random.nextGaussian());
      default -> Double.valueOf(Double.isFinite(anyBits) ? anyBits : 0);
    };
  }

  private static ExactSum.Term term(Number number) {
    return number instanceof Long whole
        ? ExactSum.Term.of(whole.longValue())
        : ExactSum.Term.of(number.doubleValue());
  }

  private static BigDecimal decimal(Number number) {
    return number instanceof Long whole
        ? BigDecimal.valueOf(whole.longValue())
        : new BigDecimal(number.doubleValue());
  }
}
