package dev.shardoracle.input.documents;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;

/** Finds characters that would change a hash without being seen in a file. */
final class Blanks {
  private Blanks() {}

  static boolean isBlank(char character) {
    if (character > ' ' && character < 0x7f) {
      return false;
    }
    return Character.isWhitespace(character)
        || Character.isSpaceChar(character)
        || Character.isISOControl(character)
        || character == '\ufeff'
        || character == '\u200b';
  }

  static boolean isAllBlank(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (!isBlank(text.charAt(index))) {
        return false;
      }
    }
    return true;
  }

  static void requireNoneAround(String name, String text) {
    char first = text.charAt(0);
    char last = text.charAt(text.length() - 1);
    if (isBlank(first) || isBlank(last)) {
      throw Code.INVALID_DOCUMENT.refuse(
          "The %s %s %s with a blank (U+%04X), which changes its hash. Remove the blank, or send it as JSON if it is meant.",
          name,
          Refusal.quote(text),
          isBlank(first) ? "starts" : "ends",
          (int) (isBlank(first) ? first : last));
    }
  }
}
