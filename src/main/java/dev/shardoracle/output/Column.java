package dev.shardoracle.output;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One column of a {@link Table}. A cell is a string, a number, a boolean, null, or anything that
 * JSON can hold.
 *
 * @param shown whether it is printed when {@code h=} does not choose
 * @param keepsNull whether JSON prints a null cell, rather than leaving its name out
 */
public record Column<T>(
    String name, Function<T, @Nullable Object> cell, boolean shown, boolean keepsNull) {
  public static <T> Column<T> of(String name, Function<T, @Nullable Object> cell) {
    return new Column<>(name, cell, true, false);
  }

  public Column<T> shownIf(boolean condition) {
    return new Column<>(name, cell, condition, keepsNull);
  }

  public Column<T> keepingNull() {
    return new Column<>(name, cell, shown, true);
  }
}
