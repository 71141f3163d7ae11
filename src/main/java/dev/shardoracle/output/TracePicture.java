package dev.shardoracle.output;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.explain.Difference;
import dev.shardoracle.explain.Explanation;
import dev.shardoracle.explain.Trace;
import dev.shardoracle.search.ShardQuery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** Draws an explained search: shards on the left, each merge beside the last of its inputs. */
public final class TracePicture {
  private static final int MOST_SHARDS = 40;
  private static final int MOST_LINES = 4;
  private static final int MOST_DIFFERENCES = 6;
  private static final int MARGIN = 16;
  private static final int BOX_WIDTH = 400;
  private static final int BOX_CHARACTERS = 57;
  private static final int COLUMN_GAP = 56;
  private static final int ROW_GAP = 16;
  private static final int LINE = 15;
  private static final int TOP = 44;

  /** Where a box is. */
  private record Cell(int row, int column) {}

  private final Svg svg = new Svg();
  private final Map<Integer, Trace.ShardEntry> shards = new LinkedHashMap<>();
  private final Map<Trace.InputEntry, Cell> cells = new HashMap<>();
  private final int boxHeight;
  private final boolean chain;
  private int rows;
  private int columns = 2;
  private int shardsDrawn;
  private int mergesDrawn;

  private TracePicture(Trace trace) {
    trace.shards().stream().limit(MOST_SHARDS).forEach(shard -> shards.put(shard.shard(), shard));
    int lines =
        IntStream.concat(
                shards.values().stream().mapToInt(shard -> TraceWords.lines(shard).size()),
                trace.merges().stream().mapToInt(merge -> merge.partials().size()))
            .max()
            .orElse(0);
    boxHeight = LINE * (1 + Math.min(MOST_LINES, lines)) + 11;
    chain =
        trace.merges().stream()
            .flatMap(merge -> merge.inputs().stream().skip(1))
            .allMatch(input -> input.merge() == null);
  }

  public static String of(Explanation explanation, Map<String, Object> answer) {
    Trace trace = explanation.trace();
    TracePicture picture = new TracePicture(trace);
    trace.merges().forEach(picture::merge);
    List.copyOf(picture.shards.keySet()).forEach(picture::shard);
    String totals = TraceWords.totals(trace, picture.shardsDrawn, picture.mergesDrawn);
    picture.svg.text(MARGIN, 26, totals, "font-size", 14, "font-weight", "bold");
    int height = picture.footer(explanation, answer);
    return picture.svg.finish(
        x(picture.columns) - COLUMN_GAP + MARGIN, height, "Reduce trace: " + totals);
  }

  private Cell shard(int id) {
    Trace.ShardEntry shard = requireNonNull(shards.remove(id));
    Cell cell = new Cell(rows++, 0);
    boolean absent = shard.outcome() != ShardQuery.Outcome.SEARCHED;
    boolean faint = absent || Boolean.TRUE.equals(shard.identity());
    String colour =
        shard.outcome() == ShardQuery.Outcome.FAILED ? Svg.RED : faint ? Svg.MUTED : Svg.INK;
    box(
        cell,
        TraceWords.title(shard),
        TraceWords.lines(shard),
        colour,
        faint ? "#f3f4f6" : "white",
        absent);
    shardsDrawn++;
    return cell;
  }

  private void merge(Trace.MergeEntry merge) {
    boolean last = merge.phase() == Merging.Phase.FINAL;
    boolean whole =
        merge.inputs().stream()
            .allMatch(input -> cells.containsKey(input) || shards.containsKey(input.shard()));
    if (!last && (!whole || mergesDrawn >= MOST_SHARDS)) {
      return;
    }
    List<Cell> inputs = new ArrayList<>();
    for (Trace.InputEntry input : merge.inputs()) {
      Integer shard = input.shard();
      if (shard != null && shards.containsKey(shard)) {
        inputs.add(shard(shard));
      } else if (cells.containsKey(input)) {
        inputs.add(cells.get(input));
      }
    }
    int row =
        whole && !inputs.isEmpty()
            ? inputs.stream().mapToInt(Cell::row).max().orElseThrow()
            : rows++;
    // A chain runs down one column. Any other tree needs a column for each level.
    int column =
        inputs.stream()
            .mapToInt(input -> input.column() + (chain && input.row() != row ? 0 : 1))
            .max()
            .orElse(1);
    Cell cell = new Cell(row, Math.max(1, column));
    inputs.forEach(input -> edge(input, cell));
    box(
        cell,
        TraceWords.title(merge),
        TraceWords.lines(merge.partials()),
        Svg.BLUE,
        last ? "#dbeafe" : "#eff6ff",
        false);
    cells.put(new Trace.InputEntry(null, merge.merge()), cell);
    columns = Math.max(columns, cell.column() + 1);
    mergesDrawn++;
  }

  private void edge(Cell from, Cell to) {
    int fromY = y(from.row()) + boxHeight / 2;
    int toY = y(to.row()) + boxHeight / 2;
    int toX = x(to.column());
    int middle = toX + BOX_WIDTH / 2;
    boolean down = from.column() == to.column();
    String line =
        down
            ? "M" + middle + " " + (y(from.row()) + boxHeight) + "V" + y(to.row())
            : "M"
                + (x(from.column()) + BOX_WIDTH)
                + " "
                + fromY
                + "H"
                + (toX - COLUMN_GAP / 2)
                + "V"
                + toY
                + "H"
                + toX;
    String head = down ? "m-4 -6l4 6l4 -6" : "m-6 -4l6 4l-6 4";
    svg.shape("path", "d", line + head, "fill", "none", "stroke", Svg.MUTED);
  }

  private void box(
      Cell cell, String title, List<String> lines, String colour, String fill, boolean dashed) {
    int left = x(cell.column());
    int top = y(cell.row());
    String tip = Svg.shorten(String.join(" | ", lines), 2000);
    svg.rectangle(
        tip,
        left,
        top,
        BOX_WIDTH,
        boxHeight,
        "rx",
        4,
        "fill",
        fill,
        "stroke",
        colour,
        "stroke-dasharray",
        dashed ? "4 3" : "none");
    svg.text(left + 8, top + LINE + 1, title, "font-weight", "bold", "fill", colour);
    for (int at = 0; at < Math.min(MOST_LINES, lines.size()); at++) {
      boolean cut = at == MOST_LINES - 1 && lines.size() > MOST_LINES;
      String line = cut ? "and " + (lines.size() - at) + " more" : lines.get(at);
      mono(left + 8, top + LINE * (at + 2) + 1, line, BOX_CHARACTERS, Svg.INK);
    }
  }

  /** Writes the answer, the truth and the first differences, and gives the picture's height. */
  private int footer(Explanation explanation, Map<String, Object> answer) {
    int top = y(rows) + 8;
    if (answer.isEmpty()) {
      return top;
    }
    top = section(top, "Answer", TraceWords.lines(answer));
    top = section(top, "Exact", TraceWords.lines(explanation.exact()));
    List<Difference> first = explanation.differences().stream().limit(MOST_DIFFERENCES).toList();
    String title = TraceWords.shown(first.size(), explanation.differencesTotal(), "difference");
    svg.text(MARGIN, top, title, "font-weight", "bold");
    for (Difference difference : first) {
      top += LINE;
      mono(MARGIN, top, TraceWords.line(difference), 2 * BOX_CHARACTERS + 12, Svg.RED);
      for (String why :
          TraceWords.why(difference).stream().flatMap(TracePicture::wrapped).toList()) {
        top += LINE;
        svg.text(MARGIN + 14, top, why, "font-size", 11, "fill", Svg.MUTED);
      }
    }
    return top + MARGIN;
  }

  private static Stream<String> wrapped(String text) {
    return WordUtils.wrap(Svg.shorten(text, 400), 135, "\n", true).lines();
  }

  private int section(int top, String title, List<String> lines) {
    svg.text(MARGIN, top, title, "font-weight", "bold");
    int shown = Math.min(2 * MOST_LINES, lines.size());
    for (int at = 0; at < shown; at++) {
      mono(MARGIN, top + LINE * (at + 1), lines.get(at), 2 * BOX_CHARACTERS + 12, Svg.INK);
    }
    return top + LINE * (shown + 1) + 8;
  }

  private void mono(int left, int baseline, String text, int most, String colour) {
    svg.text(
        left,
        baseline,
        Svg.shorten(text, most),
        "font-family",
        "monospace",
        "font-size",
        11,
        "fill",
        colour);
  }

  private static int x(int column) {
    return MARGIN + column * (BOX_WIDTH + COLUMN_GAP);
  }

  private int y(int row) {
    return TOP + row * (boxHeight + ROW_GAP);
  }
}
