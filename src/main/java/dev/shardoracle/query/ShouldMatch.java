package dev.shardoracle.query;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The syntax of {@code minimum_should_match}: 2, -1, 75%, -25%, or conditions such as 2&lt;-25%.
 */
public final class ShouldMatch {
  private static final String AMOUNT = "[-+]?\\d{1,6}%?";
  private static final Pattern SIMPLE = Pattern.compile(AMOUNT);
  private static final Pattern CONDITION = Pattern.compile("(\\d{1,6})<(" + AMOUNT + ")");

  private ShouldMatch() {}

  /** How many of this many clauses must match. It may be more than there are. */
  public static int of(String rule, int clauses) {
    String trimmed = rule.trim();
    if (SIMPLE.matcher(trimmed).matches()) {
      return amount(trimmed, clauses);
    }
    int needed = clauses;
    boolean settled = false;
    for (String part : trimmed.replaceAll(" ?< ?", "<").split(" ", -1)) {
      Matcher condition = CONDITION.matcher(part);
      if (!condition.matches()) {
        throw Code.INVALID_VALUE.refuse(
            "minimum_should_match is %s. Give a count, a percentage, or conditions such as 2<75%%.",
            Refusal.quote(rule));
      }
      settled |= clauses <= Integer.parseInt(condition.group(1));
      needed = settled ? needed : amount(condition.group(2), clauses);
    }
    return needed;
  }

  private static int amount(String amount, int clauses) {
    // The cluster takes a percentage in float arithmetic, which can fall just short of a whole.
    float share =
        amount.endsWith("%")
            ? (float) (clauses * Integer.parseInt(amount.substring(0, amount.length() - 1))) * 0.01f
            : (float) Integer.parseInt(amount);
    return Math.max(0, share < 0 ? clauses + (int) share : (int) share);
  }
}
