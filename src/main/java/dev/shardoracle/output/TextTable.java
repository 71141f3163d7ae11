package dev.shardoracle.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a table as {@code _cat} does: aligned columns, and a header only on request. */
public final class TextTable {
  private static final int CHUNK = 16 << 10;

  /** A longer cell juts out, since one long value would otherwise pad millions of rows. */
  private static final int WIDEST = 64;

  private static final String PADDING = " ".repeat(WIDEST + 1);

  private TextTable() {}

  static <T> void write(Table<T> table, boolean header, OutputStream out) {
    List<Column<T>> columns = table.columns();
    List<String> names = table.names();
    // The last column is not padded, so a single column needs no pass for its width.
    int[] widths = new int[columns.size() - 1];
    if (widths.length > 0) {
      Arrays.setAll(widths, index -> header ? names.get(index).length() : 0);
      Slices.map(
          table.rows(),
          rows -> widths(columns, rows),
          found -> Arrays.setAll(widths, index -> Math.max(widths[index], found[index])));
    }
    if (header) {
      StringBuilder text = new StringBuilder();
      appendRow(text, widths, names::get);
      flush(text, out);
    }
    Slices.write(table.rows(), (rows, bytes) -> writeRows(columns, widths, rows, bytes), "", out);
  }

  private static <T> void writeRows(
      List<Column<T>> columns, int[] widths, Table.Rows<T> rows, OutputStream out) {
    StringBuilder text = new StringBuilder();
    rows.forEach(
        row -> {
          appendRow(text, widths, index -> columns.get(index).cell().apply(row));
          if (text.length() > CHUNK) {
            flush(text, out);
          }
        });
    flush(text, out);
  }

  private static <T> int[] widths(List<Column<T>> columns, Table.Rows<T> rows) {
    int[] widths = new int[columns.size() - 1];
    rows.forEach(
        row -> {
          for (int index = 0; index < widths.length; index++) {
            widths[index] =
                Math.max(
                    widths[index],
                    Math.min(WIDEST, cell(columns.get(index).cell().apply(row)).length()));
          }
        });
    return widths;
  }

  private static void appendRow(
      StringBuilder text, int[] widths, IntFunction<@Nullable Object> cells) {
    for (int index = 0; index < widths.length; index++) {
      String cell = cell(cells.apply(index));
      text.append(cell).append(PADDING, 0, Math.max(0, widths[index] - cell.length()) + 1);
    }
    text.append(cell(cells.apply(widths.length))).append('\n');
  }

  private static String cell(@Nullable Object value) {
    return value == null ? "-" : value instanceof String text ? printable(text) : plain(value);
  }

  /** A number or boolean as it is, a list with commas, and anything else as JSON. */
  static String plain(Object value) {
    if (value instanceof Integer || value instanceof Long) {
      return value.toString();
    }
    if (value instanceof Collection<?> members) {
      return members.stream().map(TextTable::cell).collect(Collectors.joining(","));
    }
    if (value instanceof Enum<?> constant) {
      return constant.name().toLowerCase(Locale.ROOT);
    }
    return JsonWriter.text(value);
  }

  /**
   * Escapes control characters, so that users' text can neither start a row nor drive a terminal.
   */
  public static String printable(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (Character.isISOControl(text.charAt(index))) {
        return text.chars()
            .mapToObj(
                unit ->
                    Character.isISOControl(unit)
                        ? "\\u" + HexFormat.of().toHexDigits((char) unit)
                        : String.valueOf((char) unit))
            .collect(Collectors.joining());
      }
    }
    return text;
  }

  private static void flush(StringBuilder text, OutputStream out) {
    try {
      out.write(text.toString().getBytes(UTF_8));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    text.setLength(0);
  }
}
