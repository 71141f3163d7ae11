package dev.shardoracle.aggregation.metric;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A sum of longs, doubles and their products, with no rounding at all. It is one wide fixed-point
 * number, so an addition costs a few nanoseconds where a BigDecimal's costs hundreds.
 */
final class ExactSum {
  private static final int DIGIT_BITS = 32;
  private static final long DIGIT_MASK = 0xFFFF_FFFFL;

  /** The product of two doubles has its lowest bit above 2^-2176 and its highest below 2^2176. */
  private static final int LOWEST = -2176;

  /** Each digit takes 32 bits at a time, leaving room for the carries of a billion additions. */
  private static final int DIGITS = -2 * LOWEST / DIGIT_BITS + 4;

  /** The whole sum, for as long as a double holds it. Most small buckets never need more. */
  private double plain;

  private long @Nullable [] digits;
  private int first = DIGITS;
  private int last = -1;
  private double notFinite;

  /** The number {@code mantissa * 2^exponent}, unless {@code rounded} is not finite. */
  record Term(long mantissa, int exponent, double rounded) {
    static final Term ONE = of(1L);

    static Term of(long value) {
      return new Term(value, 0, (double) value);
    }

    static Term of(double value) {
      int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - 52;
      return new Term((long) Math.scalb(value, -exponent), exponent, value);
    }

    static Term of(Values values, int at) {
      return values.isWhole(at) ? of(values.whole(at)) : of(values.number(at));
    }
  }

  void add(Term term) {
    double value = term.rounded();
    double next = plain + value;
    boolean isDouble = term.mantissa() < 1L << 53 && term.mantissa() > -(1L << 53);
    if (digits == null && isDouble && next - plain == value && next - value == plain) {
      plain = next;
    } else {
      addProduct(term, Term.ONE);
    }
  }

  /** Whether {@link #rounded} is known to lose nothing. */
  boolean isPlain() {
    return digits == null;
  }

  void addProduct(Term left, Term right) {
    if (!Double.isFinite(left.rounded()) || !Double.isFinite(right.rounded())) {
      notFinite += left.rounded() * right.rounded();
      return;
    }
    if (digits == null) {
      digits = new long[DIGITS];
      addProduct(Term.of(plain), Term.ONE);
    }
    long low = left.mantissa() * right.mantissa();
    long high = Math.multiplyHigh(left.mantissa(), right.mantissa());
    int bit = left.exponent() + right.exponent() - LOWEST;
    addAt(bit, low & DIGIT_MASK);
    addAt(bit + DIGIT_BITS, low >>> DIGIT_BITS);
    addAt(bit + 2 * DIGIT_BITS, high & DIGIT_MASK);
    addAt(bit + 3 * DIGIT_BITS, high >> DIGIT_BITS);
  }

  /** Null if an infinity or a NaN was added. */
  @Nullable BigDecimal value() {
    if (!Double.isFinite(notFinite)) {
      return null;
    }
    if (digits == null) {
      return new BigDecimal(plain);
    }
    BigInteger whole = BigInteger.ZERO;
    for (int digit = last; digit >= first; digit--) {
      whole = whole.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(digits[digit]));
    }
    int exponent = whole.signum() == 0 ? 0 : LOWEST + first * DIGIT_BITS;
    return exponent >= 0
        ? new BigDecimal(whole.shiftLeft(exponent))
        : new BigDecimal(whole.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
  }

  /** The double nearest to the sum. */
  double rounded() {
    if (!Double.isFinite(notFinite)) {
      return notFinite;
    }
    return digits == null ? plain : requireNonNull(value()).doubleValue();
  }

  private void addAt(int bit, long piece) {
    if (digits != null && piece != 0) {
      int digit = bit / DIGIT_BITS;
      long shifted = piece << (bit % DIGIT_BITS);
      digits[digit] += shifted & DIGIT_MASK;
      digits[digit + 1] += shifted >> DIGIT_BITS;
      first = Math.min(first, digit);
      last = Math.max(last, digit + 1);
    }
  }
}
