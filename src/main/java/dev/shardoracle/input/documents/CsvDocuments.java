package dev.shardoracle.input.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.shardoracle.input.Body;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.DocumentStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads a CSV file whose header names id or routing, as spreadsheets save one. */
public record CsvDocuments(Body body, Budget budget, Warnings warnings) implements DocumentStream {
  private static final int HEAD_CHARACTERS = 32 << 10;
  private static final int LONGEST_ROW = 256 << 10;

  private static final Pattern FOOTER = Pattern.compile("(?i)(grand )?totals?:?|```");

  @Override
  public void forEachBatch(Consumer<DocumentBatch> consumer) {
    try (BufferedReader text =
        new BufferedReader(new InputStreamReader(body.open(), Body.decoder(UTF_8)))) {
      char[] start = new char[HEAD_CHARACTERS];
      text.mark(HEAD_CHARACTERS + 1);
      String head = new String(start, 0, IOUtils.read(text, start));
      text.reset();
      if (head.length() < HEAD_CHARACTERS && head.isBlank()) {
        return;
      }
      CsvHeader header = CsvHeader.find(head);
      header.check(warnings);
      for (int line = 1; line < header.line(); line++) {
        text.readLine();
      }
      readRows(text, header, new Batcher(consumer, budget));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static void readRows(Reader text, CsvHeader header, Batcher batcher) {
    Iterator<CsvRecord> rows =
        CsvReader.builder()
            .fieldSeparator(header.separator())
            .allowExtraFields(true)
            .allowMissingFields(true)
            .maxBufferSize(LONGEST_ROW)
            .ofCsvRecord(text)
            .iterator();
    Columns columns = new Columns(header.names());
    long line = header.line();
    long lastLine = line;
    String lastKey = "";
    try {
      rows.next();
      while (rows.hasNext()) {
        CsvRecord row = rows.next();
        line = header.line() - 1 + row.getStartingLineNumber();
        Document document;
        try {
          document = columns.read(row);
        } catch (Refusal refusal) {
          throw refusal.at("line " + line);
        }
        if (document != null) {
          batcher.add(document);
          lastLine = line;
          lastKey = requireNonNullElse(document.id(), String.valueOf(document.routing()));
        }
      }
    } catch (CsvParseException error) {
      if (error.getCause() instanceof Refusal refusal) {
        throw refusal;
      }
      throw Code.MALFORMED_BODY.refuse(
          "line %d: The CSV row does not parse: a quote is unclosed or followed by text, or the row is over %d characters. Quote whole cells, and double the quotes in them.",
          line + 1, LONGEST_ROW);
    }
    if (FOOTER.matcher(lastKey).matches()) {
      throw Code.MALFORMED_BODY.refuse(
          "line %d: The last row, %s, looks like a footer and no document. Remove it or, if it is a document, move it up.",
          lastLine, Refusal.quote(lastKey));
    }
    batcher.flush();
  }

  /** Where each field stands in a row; -1 if the header lacks it. */
  private record Columns(int count, int id, int routing, int weight, int observedShard) {
    Columns(List<String> names) {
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
      // The parser lets an unclosed quote run to the end of the file, swallowing rows.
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
}
