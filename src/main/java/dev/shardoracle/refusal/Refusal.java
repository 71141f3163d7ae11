package dev.shardoracle.refusal;

import org.jspecify.annotations.Nullable;

/** A request that gets no answer, and why. {@link Code#refuse} words one. */
public final class Refusal extends RuntimeException {
  private static final int LONGEST_QUOTE = 100;

  private final Code code;
  private final String detail;

  public Refusal(Code code, String detail) {
    // No stack trace: refusals are answers, and one request may make one for each of its rows.
    super(detail, null, false, false);
    this.code = code;
    this.detail = detail;
  }

  public Code code() {
    return code;
  }

  public String detail() {
    return detail;
  }

  /** The same refusal, located: "line 7", "docs[3]". */
  public Refusal at(String place) {
    return new Refusal(code, place + ": " + detail);
  }

  /** The same refusal for a source, where an invalid value makes an invalid document. */
  public Refusal inSource() {
    return code == Code.INVALID_VALUE ? new Refusal(Code.INVALID_DOCUMENT, detail) : this;
  }

  /** A user's value as a detail shows it: in brackets, and cut if it is long. */
  public static String quote(@Nullable Object value) {
    String text = String.valueOf(value);
    return "["
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "]";
  }
}
