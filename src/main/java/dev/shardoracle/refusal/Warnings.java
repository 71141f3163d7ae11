package dev.shardoracle.refusal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The warnings of one request: the first of each code, in the order they arose. */
public final class Warnings {
  private final Map<String, Warning> byCode = new LinkedHashMap<>();

  public synchronized void add(Warning warning) {
    byCode.putIfAbsent(warning.code(), warning);
  }

  /** The message is a format string. */
  @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on the compile path.
  public synchronized void add(String code, String message, @Nullable Object... values) {
    byCode.computeIfAbsent(
        code, absent -> new Warning(code, String.format(Locale.ROOT, message, values)));
  }

  public synchronized boolean has(String code) {
    return byCode.containsKey(code);
  }

  public synchronized List<Warning> list() {
    return List.copyOf(byCode.values());
  }
}
