package dev.shardoracle.input.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.shardoracle.input.Body;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * The header of a CSV file: its first row that names id or routing. It settles the separator.
 *
 * @param line its line number; whatever stands above it is a title
 * @param offset where it starts, in bytes
 */
record CsvHeader(int line, int offset, char separator, List<String> names) {
  private static final int LONGEST_TITLE_LINES = 100;
  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
  private static final List<String> READ = List.of("id", "routing", "weight", "observed_shard");

  /** Finds the header in the file's first characters. */
  static CsvHeader find(String head) {
    List<String> lines = head.lines().limit(LONGEST_TITLE_LINES).toList();
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).indexOf(Body.UNDECODABLE) >= 0) {
        throw Body.undecodable().at("line " + (index + 1));
      }
      CsvHeader widest = null;
      for (char separator : new char[] {',', ';', '\t'}) {
        List<String> names = names(lines.get(index), separator);
        if ((names.contains("id") || names.contains("routing"))
            && (widest == null || names.size() > widest.names.size())) {
          widest = new CsvHeader(index + 1, offsetOfLine(index, head), separator, names);
        }
      }
      if (widest != null) {
        return widest;
      }
    }
    throw Code.MALFORMED_BODY.refuse(
        "line 1: The CSV file starts with %s, and no header names id or routing. Add one, separated by commas, semicolons or tabs, or send bare ids as text/plain.",
        Refusal.quote(lines.get(0)));
  }

  /** Refuses a column named twice, or one that is a slip away from deciding the shard. */
  void check(Warnings warnings) {
    for (String name : names) {
      if (READ.contains(name)) {
        if (names.indexOf(name) != names.lastIndexOf(name)) {
          throw Code.MALFORMED_BODY.refuse(
              "line %d: The header names [%s] twice. Keep one.", line, name);
        }
      } else if (!names.contains("routing")) {
        if (new LevenshteinDistance(1).apply(name, "routing") >= 0) {
          throw Names.unknown("column", name, READ).at("line " + line);
        }
        if (name.contains("rout")) {
          warnings.add(
              "ignored_column",
              "Column %s is ignored. If it holds routing values, name it routing.",
              Refusal.quote(name));
        }
      }
    }
  }

  private static int offsetOfLine(int index, String head) {
    int end =
        LINE_END.matcher(head).results().limit(index).mapToInt(MatchResult::end).max().orElse(0);
    return head.substring(0, end).getBytes(UTF_8).length;
  }

  private static List<String> names(String line, char separator) {
    try {
      return CsvReader.builder().fieldSeparator(separator).ofCsvRecord(line).stream()
          .flatMap(row -> row.getFields().stream())
          .map(CsvHeader::plain)
          .toList();
    } catch (CsvParseException notAHeader) {
      return List.of();
    }
  }

  /** Also takes the cluster's own spellings, "_id" and "_routing". */
  private static String plain(String name) {
    String words =
        name.replace('\u00a0', ' ')
            .strip()
            .toLowerCase(Locale.ROOT)
            .replace(' ', '_')
            .replace('-', '_');
    return words.startsWith("_") ? words.substring(1) : words;
  }
}
