package dev.shardoracle.index;

/** The cluster's simple patterns, in which only a star is special. */
public final class Wildcards {
  private Wildcards() {}

  public static boolean match(String pattern, String text) {
    String[] pieces = pattern.split("\\*", -1);
    if (pieces.length == 1 || !text.startsWith(pieces[0])) {
      return pieces.length == 1 && pattern.equals(text);
    }
    int at = pieces[0].length();
    for (int piece = 1; piece < pieces.length - 1; piece++) {
      at = text.indexOf(pieces[piece], at);
      if (at < 0) {
        return false;
      }
      at += pieces[piece].length();
    }
    String last = pieces[pieces.length - 1];
    return text.length() - at >= last.length() && text.endsWith(last);
  }
}
