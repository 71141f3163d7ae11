package dev.shardoracle.refusal;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.TreeSet;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Refuses a name that does not exist, suggesting the one that was probably meant. */
public final class Names {
  private static final int LONGEST_COMPARED = 64;

  private Names() {}

  /** {@code kind} says what was named: "parameter", "aggregation". */
  public static Refusal unknown(String kind, String name, Collection<String> known) {
    if (known.isEmpty()) {
      return Code.UNKNOWN_NAME.refuse(
          "Unknown %s %s. None is accepted here; remove it.", kind, Refusal.quote(name));
    }
    return Code.UNKNOWN_NAME.refuse(
        "Unknown %s %s. Did you mean [%s]? Accepted here: %s.",
        kind, Refusal.quote(name), nearest(name, known), String.join(", ", new TreeSet<>(known)));
  }

  /** Whether the name is a known one with its first words left off, or with a slip or two. */
  public static boolean resembles(String name, Collection<String> known) {
    return distance(name, nearest(name, known)) <= 2;
  }

  /** The first listed wins a tie. */
  private static String nearest(String name, Collection<String> known) {
    return Collections.min(known, Comparator.comparingInt(candidate -> distance(name, candidate)));
  }

  /** A name that ends with the typed words beats any slip in spelling. */
  private static int distance(String name, String candidate) {
    String typed =
        name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    return candidate.endsWith("_" + typed)
        ? 0
        : LevenshteinDistance.getDefaultInstance().apply(typed, candidate);
  }
}
