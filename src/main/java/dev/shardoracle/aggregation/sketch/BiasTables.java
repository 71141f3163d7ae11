package dev.shardoracle.aggregation.sketch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** The measurements published with HyperLogLog++. The resource file gives their source. */
final class BiasTables {
  private static final int NEIGHBOURS = 6;
  private static final Map<String, double[]> ROWS = load();

  private BiasTables() {}

  /** The estimate up to which linear counting is the better one. */
  static double linearLimit(int precision) {
    return row("threshold", precision)[0];
  }

  /**
   * The bias of a raw estimate: a mean of six neighbours, weighted by closeness. The cluster keeps
   * the weights in a ring and pairs them with the biases without unwinding it, and so do we.
   */
  static double bias(int precision, double raw) {
    double[] estimates = row("estimate", precision);
    double[] biases = row("bias", precision);
    double[] ring = new double[NEIGHBOURS];
    int end = 0;
    while (end < estimates.length) {
      double closeness = 1 / Math.abs(estimates[end] - raw);
      if (Double.isInfinite(closeness)) {
        return biases[end];
      }
      if (closeness <= ring[end % NEIGHBOURS]) {
        break;
      }
      ring[end++ % NEIGHBOURS] = closeness;
    }
    double weighted = 0;
    double weights = 0;
    for (int slot = 0; slot < NEIGHBOURS; slot++) {
      weighted += ring[slot] * biases[end - NEIGHBOURS + slot];
      weights += ring[slot];
    }
    return weighted / weights;
  }

  private static double[] row(String table, int precision) {
    return requireNonNull(ROWS.get(table + " " + precision));
  }

  private static Map<String, double[]> load() {
    try {
      return IOUtils.resourceToString(
              "hyperloglog-bias.txt", UTF_8, BiasTables.class.getClassLoader())
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split(": ", 2))
          .collect(Collectors.toMap(halves -> halves[0], halves -> numbers(halves[1])));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static double[] numbers(String text) {
    return Arrays.stream(text.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
  }
}
