package dev.shardoracle.input.documents;

import static java.util.Objects.requireNonNullElse;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.shardoracle.input.Body;
import dev.shardoracle.parallel.InOrder;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.DocumentStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a CSV file whose header names id or routing, as spreadsheets save one. */
public record CsvDocuments(Body body, Budget budget, Warnings warnings) implements DocumentStream {
  private static final int HEAD_BYTES = 128 << 10;

  /** A row of two bytes is a hundred as a document, so blocks are short. */
  private static final int BLOCK_BYTES = 16 << 10;

  private static final int LONGEST_QUOTED_BYTES = 1 << 20;
  private static final Pattern FOOTER = Pattern.compile("(?i)(grand )?totals?:?|```");

  /**
   * @param lastRow the line of the last document, counted from 0 in the block
   * @param lines all of the block's, or those before the failure
   */
  private record Parsed(DocumentBatch batch, long lastRow, long lines, @Nullable Refusal failure) {}

  @Override
  public void forEachBatch(Consumer<DocumentBatch> consumer) {
    try (InputStream in = body.open()) {
      byte[] start = in.readNBytes(HEAD_BYTES);
      String head = Body.decode(start, start.length);
      if (start.length < HEAD_BYTES && head.isBlank()) {
        return;
      }
      CsvHeader header = CsvHeader.find(head);
      header.check(warnings);
      InputStream table = new ByteArrayInputStream(start, header.offset(), start.length);
      read(new SequenceInputStream(table, in), header, new Numbering(header.line(), consumer));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private void read(InputStream table, CsvHeader header, Numbering numbering) {
    CsvCutter cutter = new CsvCutter(header.separator());
    try (InOrder<Parsed> blocks = new InOrder<>(numbering)) {
      Blocks.Cutter checked =
          (bytes, length) -> {
            int whole = cutter.wholeLength(bytes, length);
            // The parser would let an unclosed quote swallow the rest of the file.
            if (whole == 0 && length > LONGEST_QUOTED_BYTES && cutter.endedInQuotes()) {
              blocks.finish();
              throw misquoted().at("line " + numbering.line);
            }
            return whole;
          };
      Blocks.cut(
          table,
          BLOCK_BYTES,
          budget,
          checked,
          (bytes, length, offset) ->
              blocks.submit(() -> parse(Body.decode(bytes, length), header, offset == 0)));
      blocks.finish();
    }
    if (cutter.endedInQuotes()) {
      throw misquoted().at("line " + numbering.blockLine);
    }
    numbering.requireNoFooter();
  }

  private static Parsed parse(String block, CsvHeader header, boolean startsWithHeader) {
    CsvColumns columns = new CsvColumns(header.names());
    List<Document> documents = new ArrayList<>();
    long lastRow = 0;
    long line = 0;
    CsvRecord row = null;
    try {
      for (CsvRecord next :
          CsvReader.builder()
              .fieldSeparator(header.separator())
              .skipEmptyLines(false)
              .allowExtraFields(true)
              .allowMissingFields(true)
              .ofCsvRecord(block)) {
        row = next;
        line = row.getStartingLineNumber() - 1;
        Document document = startsWithHeader && line == 0 ? null : columns.read(row);
        if (document != null) {
          documents.add(document);
          lastRow = line;
        }
      }
      return new Parsed(DocumentBatch.hashed(documents), lastRow, line + linesOf(row), null);
    } catch (CsvParseException error) {
      return new Parsed(DocumentBatch.of(documents), lastRow, line + linesOf(row), misquoted());
    } catch (Refusal refusal) {
      return new Parsed(DocumentBatch.of(documents), lastRow, line, refusal);
    }
  }

  private static long linesOf(@Nullable CsvRecord row) {
    return row == null ? 0 : (String.join(",", row.getFields()) + ",").lines().count();
  }

  private static Refusal misquoted() {
    return Code.MALFORMED_BODY.refuse(
        "The CSV row does not parse: a quote is unclosed or followed by text. Quote whole cells, and double the quotes in them.");
  }

  /** Takes blocks in order, and so knows their lines. */
  private static final class Numbering implements Consumer<Parsed> {
    private final Consumer<DocumentBatch> consumer;
    private long line;
    private long blockLine;
    private long lastLine;
    private String lastKey = "";

    Numbering(long headerLine, Consumer<DocumentBatch> consumer) {
      this.line = headerLine;
      this.consumer = consumer;
    }

    @Override
    public void accept(Parsed block) {
      blockLine = line;
      line += block.lines();
      if (block.failure() != null) {
        throw block.failure().at("line " + line);
      }
      if (block.batch().size() > 0) {
        Document last = block.batch().documents().get(block.batch().size() - 1);
        lastKey = requireNonNullElse(last.id(), String.valueOf(last.routing()));
        lastLine = blockLine + block.lastRow();
        consumer.accept(block.batch());
      }
    }

    void requireNoFooter() {
      if (FOOTER.matcher(lastKey).matches()) {
        throw Code.MALFORMED_BODY.refuse(
            "line %d: The last row, %s, looks like a footer and no document. Remove it or, if it is a document, move it up.",
            lastLine, Refusal.quote(lastKey));
      }
    }
  }
}
