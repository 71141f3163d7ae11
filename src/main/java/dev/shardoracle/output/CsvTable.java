package dev.shardoracle.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes a table as CSV that is safe to open in a spreadsheet. */
final class CsvTable {
  /** Spreadsheets in some locales split on these, which would start a new cell inside ours. */
  private static final QuoteStrategy OTHER_SEPARATORS =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
          return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
        }
      };

  private CsvTable() {}

  /** Whether any cell needs escaping. It takes a pass, since the warning goes out first. */
  static <T> boolean hasFormula(Table<T> table) {
    AtomicBoolean found = new AtomicBoolean();
    Slices.map(
        table.rows(),
        rows -> hasFormula(table.columns(), rows),
        some -> found.compareAndSet(false, some));
    return found.get();
  }

  private static <T> boolean hasFormula(List<Column<T>> columns, Table.Rows<T> rows) {
    AtomicBoolean found = new AtomicBoolean();
    rows.forEach(
        row -> {
          for (Column<T> column : columns) {
            if (column.cell().apply(row) instanceof String text && isFormula(text)) {
              found.set(true);
            }
          }
        });
    return found.get();
  }

  static <T> void write(Table<T> table, boolean escape, OutputStream out) {
    writeRecords(out, csv -> csv.writeRecord(table.names()));
    Slices.write(
        table.rows(),
        (rows, bytes) -> writeRecords(bytes, csv -> writeRows(table.columns(), rows, escape, csv)),
        "",
        out);
  }

  private static <T> void writeRows(
      List<Column<T>> columns, Table.Rows<T> rows, boolean escape, CsvWriter csv) {
    String[] cells = new String[columns.size()];
    rows.forEach(
        row -> {
          for (int index = 0; index < cells.length; index++) {
            cells[index] = cell(columns.get(index).cell().apply(row), escape);
          }
          csv.writeRecord(cells);
        });
  }

  private static void writeRecords(OutputStream out, Consumer<CsvWriter> records) {
    CsvWriter csv = CsvWriter.builder().quoteStrategy(OTHER_SEPARATORS).build(out);
    records.accept(csv);
    try {
      csv.flush();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static String cell(@Nullable Object value, boolean escape) {
    if (value instanceof String text) {
      return escape && isFormula(text) ? "'" + text : text;
    }
    return value == null ? "" : TextTable.plain(value);
  }

  private static boolean isFormula(String text) {
    String start = text.startsWith(" ") ? text.stripLeading() : text;
    return !start.isEmpty() && "=+-@\t\r\n".indexOf(start.charAt(0)) >= 0;
  }
}
