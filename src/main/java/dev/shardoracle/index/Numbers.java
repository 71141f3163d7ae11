package dev.shardoracle.index;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;

/** Numbers as the cluster reads them into each numeric type. */
public final class Numbers {
  private Numbers() {}

  /** Java's own reading, as on the cluster: it takes "NaN", " 1 " and even "1d". */
  public static double parseDouble(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException malformed) {
      throw notANumber(text);
    }
  }

  static Refusal notANumber(String text) {
    return Code.INVALID_VALUE.refuse("%s is not a number. Give a number.", Refusal.quote(text));
  }
}
