package dev.shardoracle.refusal;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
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

  /** A name that ends with the given words beats any spelling slip; the first listed wins a tie. */
  private static String nearest(String name, Collection<String> known) {
    String typed =
        name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    ToIntFunction<String> distance =
        candidate ->
            candidate.endsWith("_" + typed)
                ? 0
                : LevenshteinDistance.getDefaultInstance().apply(typed, candidate);
    return Collections.min(known, Comparator.comparingInt(distance));
  }
}
