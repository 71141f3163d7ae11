package dev.shardoracle.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardoracle.refusal.Warning;
import dev.shardoracle.refusal.Warnings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** How the caller wants an answer: its format, and that format's switches. */
public record Presentation(
    Format format, boolean pretty, boolean header, List<String> columns, boolean escape) {
  /** Writes the body. Whatever could be refused has been by now. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Gives {@code headers} what the format has no place for, and returns the body's writer. */
  public Content prepare(Answer answer, Warnings warnings, BiConsumer<String, String> headers) {
    if (format == Format.JSON) {
      List<Warning> listed = warnings.list();
      answer.put("warnings", listed.isEmpty() ? null : listed);
      return out -> JsonWriter.write(answer.members(), pretty, out);
    }
    Content content = content(answer, warnings);
    if (answer.members().get("geometry") instanceof GeometryView geometry) {
      headers.accept("Shard-Oracle-Geometry", JsonWriter.ascii(geometry.counts()));
    }
    warnings
        .list()
        .forEach(warning -> headers.accept("Shard-Oracle-Warning", JsonWriter.ascii(warning)));
    return content;
  }

  private Content content(Answer answer, Warnings warnings) {
    Supplier<String> document = answer.documentFor(format);
    if (document != null) {
      byte[] bytes = document.get().getBytes(UTF_8);
      return out -> out.write(bytes);
    }
    Table<?> table = answer.requiredTable().select(columns);
    if (format == Format.NDJSON) {
      return out -> JsonWriter.writeLines(table, out);
    }
    if (format == Format.TEXT) {
      return out -> TextTable.write(table, header, out);
    }
    if (escape && CsvTable.hasFormula(table)) {
      warnings.add(
          "csv_escaped",
          "Cells that a spreadsheet would run as a formula have a ' put before them, and an id with it hashes differently. Add escape=false for the exact text.");
    }
    return out -> CsvTable.write(table, escape, out);
  }
}
