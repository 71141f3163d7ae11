package dev.shardoracle.routing;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The cluster's rules for the names of indices, aliases and data streams. */
public final class IndexName {
  private static final String FORBIDDEN = "\\/*?\"<>| ,#:";
  private static final int LONGEST_BYTES = 255;

  private IndexName() {}

  /** Refuses a name that no index can have. {@code field} is where the name was given. */
  public static String checked(String field, String name) {
    String fault = name.equals(name.toLowerCase(Locale.ROOT)) ? fault(name) : "be lower case";
    if (fault != null) {
      throw Code.INVALID_VALUE.refuse(
          "%s is %s, but an index's name must %s. Give another.",
          field, Refusal.quote(name), fault);
    }
    return name;
  }

  /** Whether an index or an alias could have this name. Patterns, lists and paths cannot. */
  public static boolean isPossible(String name) {
    return fault(name) == null;
  }

  private static @Nullable String fault(String name) {
    if (name.isEmpty() || name.equals(".") || name.equals("..")) {
      return "not be empty, . or ..";
    }
    if ("_-+".indexOf(name.charAt(0)) >= 0) {
      return "not start with _, - or +";
    }
    for (int index = 0; index < name.length(); index++) {
      if (FORBIDDEN.indexOf(name.charAt(index)) >= 0) {
        return "not contain " + Refusal.quote(name.charAt(index));
      }
    }
    if (Document.hasLoneSurrogate(name)) {
      return "be valid Unicode";
    }
    return Document.isLonger(name, LONGEST_BYTES) ? "be at most 255 bytes of UTF-8" : null;
  }
}
