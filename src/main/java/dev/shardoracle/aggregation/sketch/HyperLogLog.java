package dev.shardoracle.aggregation.sketch;

import com.carrotsearch.hppc.IntHashSet;
import org.jspecify.annotations.Nullable;

/**
 * A HyperLogLog++ sketch (Heule, Nunkesser and Hall, 2013) with the cluster's parameters. It starts
 * as a set of shortened hashes, and turns into registers when that set outgrows them. Neither form
 * depends on the order of the values. Once handed out as a partial, it is only read.
 */
public final class HyperLogLog {
  static final int LEAST_PRECISION = 4;
  static final int MOST_PRECISION = 18;
  private static final int SPARSE_BITS = 25;
  private static final int RUN_BITS = 6;

  private final int precision;
  private IntHashSet sparse = new IntHashSet();
  private byte @Nullable [] registers;

  HyperLogLog(int precision) {
    this.precision = precision;
  }

  /** The precision whose sparse form holds this many hashes at a load of three quarters. */
  static int precisionFor(long threshold) {
    long bytes = (long) Math.ceil((float) Math.min(threshold, 1 << 20) / 0.75f) * Integer.BYTES;
    int bits = Long.SIZE - Long.numberOfLeadingZeros(bytes);
    return Math.max(LEAST_PRECISION, Math.min(MOST_PRECISION, bits));
  }

  void add(long hash) {
    int prefix = (int) (hash >>> (Long.SIZE - SPARSE_BITS));
    // The run of zeros past the prefix matters only if the prefix ends in zeros itself.
    int run =
        tailOf(prefix) == 0
            ? 1 + Math.min(Long.numberOfLeadingZeros(hash << SPARSE_BITS), Long.SIZE - SPARSE_BITS)
            : 0;
    addShortened(prefix << RUN_BITS | run);
  }

  void addAll(HyperLogLog other) {
    byte[] theirs = other.registers;
    if (theirs == null) {
      for (int shortened : other.sparse.toArray()) {
        addShortened(shortened);
      }
      return;
    }
    byte[] ours = densify();
    for (int register = 0; register < ours.length; register++) {
      ours[register] = (byte) Math.max(ours[register], theirs[register]);
    }
  }

  boolean isSparse() {
    return registers == null;
  }

  long bytes() {
    return 128 + (registers == null ? (long) Integer.BYTES * sparse.keys.length : registers.length);
  }

  long estimate() {
    if (registers == null) {
      return linearCount(1 << SPARSE_BITS, (1 << SPARSE_BITS) - sparse.size());
    }
    int size = registers.length;
    double harmonic = 0;
    int empty = 0;
    for (byte run : registers) {
      harmonic += 1.0 / (double) (1L << run);
      empty += run == 0 ? 1 : 0;
    }
    if (empty > 0 && linearCount(size, empty) <= BiasTables.linearLimit(precision)) {
      return linearCount(size, empty);
    }
    double alpha = precision == 4 ? 0.673 : precision == 5 ? 0.697 : 0.7213 / (1 + 1.079 / size);
    double raw = alpha * size * size / harmonic;
    return Math.round(raw <= 5 * size ? raw - BiasTables.bias(precision, raw) : raw);
  }

  private static long linearCount(int slots, int empty) {
    return Math.round(slots * Math.log((double) slots / empty));
  }

  private int tailOf(int prefix) {
    return prefix & ((1 << (SPARSE_BITS - precision)) - 1);
  }

  private void addShortened(int shortened) {
    if (registers == null) {
      if (sparse.add(shortened) && sparse.size() > 3 * (1 << precision) / 16) {
        densify();
      }
      return;
    }
    int prefix = shortened >>> RUN_BITS;
    int tailBits = SPARSE_BITS - precision;
    int zeros = Integer.numberOfLeadingZeros(tailOf(prefix)) - (Integer.SIZE - tailBits);
    int run = zeros + Math.max(1, shortened & ((1 << RUN_BITS) - 1));
    int register = prefix >>> tailBits;
    registers[register] = (byte) Math.max(registers[register], run);
  }

  private byte[] densify() {
    if (registers != null) {
      return registers;
    }
    byte[] dense = new byte[1 << precision];
    registers = dense;
    for (int shortened : sparse.toArray()) {
      addShortened(shortened);
    }
    sparse = new IntHashSet();
    return dense;
  }
}
