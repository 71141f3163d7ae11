package dev.shardoracle.input.documents;

import de.siegmar.fastcsv.reader.CsvRecord;
import dev.shardoracle.input.Body;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads CSV rows by where each field stands in them; -1 if the header lacks it. */
record CsvColumns(int count, int id, int routing, int weight, int observedShard) {
  CsvColumns(List<String> names) {
    this(
        names.size(),
        names.indexOf("id"),
        names.indexOf("routing"),
        names.indexOf("weight"),
        names.indexOf("observed_shard"));
  }

  /** Null for an empty row. */
  @Nullable Document read(CsvRecord row) {
    boolean empty = true;
    for (int column = 0; column < row.getFieldCount(); column++) {
      String cell = row.getField(column);
      if (cell.indexOf(Body.UNDECODABLE) >= 0) {
        throw Body.undecodable();
      }
      if (!Blanks.isAllBlank(cell)) {
        empty = false;
        if (column >= count) {
          throw Code.MALFORMED_BODY.refuse(
              "The row has %d cells and the header has %d, so %s belongs to no column. Quote a cell that holds the separator.",
              row.getFieldCount(), count, Refusal.quote(cell));
        }
      }
    }
    if (empty) {
      return null;
    }
    return DocumentFields.requireKey(
        DocumentFields.document(
            hashed(row, id, "id"),
            hashed(row, routing, "routing value"),
            number(row, weight),
            number(row, observedShard)));
  }

  private static @Nullable String hashed(CsvRecord row, int column, String name) {
    String cell = cell(row, column);
    if (cell.isEmpty()) {
      return null;
    }
    Blanks.requireNoneAround(name, cell);
    if (cell.indexOf('\n') >= 0) {
      throw Code.MALFORMED_BODY.refuse(
          "The %s %s spans lines, which an unclosed quote does. Close it, or send the document as JSON.",
          name, Refusal.quote(cell));
    }
    return cell;
  }

  private static @Nullable String number(CsvRecord row, int column) {
    String cell = cell(row, column).strip();
    return cell.isEmpty() ? null : cell;
  }

  private static String cell(CsvRecord row, int column) {
    return column < 0 || column >= row.getFieldCount() ? "" : row.getField(column);
  }
}
