package dev.shardoracle.output;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.resize.Impact;
import dev.shardoracle.resize.InPlaceSplit;
import dev.shardoracle.resize.Operation;
import dev.shardoracle.resize.Outcome;
import dev.shardoracle.resize.Resize;
import dev.shardoracle.routing.distribution.Distribution;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** Draws source shards flowing into target shards. */
public final class PlanChart {
  private static final int WIDTH = 960;
  private static final int TOP = 92;
  private static final int LEFT = 220;
  private static final int RIGHT = 600;
  private static final int BAR = 16;
  private static final int ROW = 30;
  private static final int TALLEST = 1024;
  private static final int LABEL = 15;
  private static final List<String> COLOURS = List.of(Svg.BLUE, "#0d9488", "#7c3aed", "#d97706");

  /** One column of shards, top to bottom, and how many ribbons meet each. */
  private static final class Side {
    private final Map<Integer, Integer> rows = new LinkedHashMap<>();
    private final Map<Integer, Integer> ribbons = new HashMap<>();
    private final Map<Integer, Integer> drawn = new HashMap<>();
    private double step;

    void add(int shard) {
      rows.putIfAbsent(shard, rows.size());
    }

    double gap() {
      return step >= 6 ? Math.min(6, step * 0.2) : 0;
    }

    double top(int shard) {
      return TOP + requireNonNull(rows.get(shard)) * step + gap() / 2;
    }

    /** The top and bottom of the shard's next ribbon. */
    double[] nextSlot(int shard) {
      double height = (step - gap()) / requireNonNull(ribbons.get(shard));
      double bottom = top(shard) + height * drawn.merge(shard, 1, Integer::sum);
      return new double[] {bottom - height, bottom};
    }
  }

  private final Svg svg = new Svg();
  private final NumberFormat amounts = NumberFormat.getInstance(Locale.ROOT);
  private final Side source = new Side();
  private final Side target = new Side();
  private final Outcome.Allowed change;

  private PlanChart(Outcome.Allowed change) {
    this.change = change;
    if (change instanceof Resize) {
      Arrays.stream(change.target().shardIds()).forEach(target::add);
    }
    // Children of an in-place split have the highest ids, but are drawn beside their parent.
    for (int shard : change.source().shardIds()) {
      source.add(shard);
      for (int fed : change.targetsOf(shard)) {
        target.add(fed);
        source.ribbons.merge(shard, 1, Integer::sum);
        target.ribbons.merge(fed, 1, Integer::sum);
      }
    }
  }

  public static String draw(Outcome.Allowed change, @Nullable Impact impact) {
    return new PlanChart(change).picture(impact);
  }

  /** The picture of a change that the cluster refuses: its reason. */
  public static String refusal(String text) {
    Svg svg = new Svg().heading(24, 36, "The cluster would refuse this", Svg.RED);
    List<String> lines = WordUtils.wrap(text, 120, "\n", true).lines().toList();
    for (int line = 0; line < lines.size(); line++) {
      svg.text(24, 62 + 18 * line, lines.get(line));
    }
    return svg.finish(WIDTH, 70 + 18 * lines.size(), "A refused resize");
  }

  private String picture(@Nullable Impact impact) {
    int height = Math.min(TALLEST, ROW * Math.max(source.rows.size(), target.rows.size()));
    source.step = (double) height / source.rows.size();
    target.step = (double) height / target.rows.size();
    String title = title();
    svg.heading(24, 30, title, Svg.INK);
    if (impact != null) {
      svg.text(24, 52, finding(impact), "fill", Svg.MUTED);
    }
    svg.label(LEFT + BAR, TOP - 10, "source", "end", Svg.MUTED)
        .text(RIGHT, TOP - 10, "target", "fill", Svg.MUTED);
    source.rows.keySet().forEach(this::ribbons);
    column(source, LEFT, impact == null ? null : impact.before());
    column(target, RIGHT, impact == null ? null : impact.after());
    return svg.finish(WIDTH, TOP + height + 24, title);
  }

  private String title() {
    if (change instanceof InPlaceSplit split) {
      return "Split shard " + split.parent() + " in place into " + split.children().size();
    }
    int shards = source.rows.size();
    return StringUtils.capitalize(change.operation().label())
        + (" " + shards + (shards == 1 ? " shard" : " shards") + " into " + target.rows.size());
  }

  private static String finding(Impact impact) {
    return String.format(
        Locale.ROOT,
        "%,d documents%s. The fullest shard holds %.2f times the mean before, and %.2f after (shard %d). Hot shards are red.",
        impact.before().total(),
        impact.before().weighted() ? ", shown by weight" : "",
        impact.before().weightMaxOverMean(),
        impact.after().weightMaxOverMean(),
        Collections.max(
                impact.after().shards(), Comparator.comparingDouble(Distribution.Shard::weight))
            .shard());
  }

  private void ribbons(int shard) {
    List<Integer> fed = change.targetsOf(shard);
    for (int other : fed) {
      double[] from = source.nextSlot(shard);
      double[] to = target.nextSlot(other);
      // What belongs together shares a colour: a split's children, or a shrink's sources.
      int group = change.operation() == Operation.SHRINK ? other : shard;
      boolean untouched = change instanceof InPlaceSplit && fed.size() == 1;
      String path =
          String.format(
              Locale.ROOT,
              "M%1$d %4$.2fC%2$d %4$.2f %2$d %6$.2f %3$d %6$.2fV%7$.2fC%2$d %7$.2f %2$d %5$.2f %1$d %5$.2fZ",
              LEFT + BAR,
              (LEFT + BAR + RIGHT) / 2,
              RIGHT,
              from[0],
              from[1],
              to[0],
              to[1]);
      svg.shapeWithTip(
          "path",
          "shard " + shard + " feeds shard " + other,
          "d",
          path,
          "fill",
          untouched ? Svg.RULE : COLOURS.get(group % COLOURS.size()),
          "fill-opacity",
          0.45);
    }
  }

  private void column(Side side, int x, @Nullable Distribution distribution) {
    Map<Integer, Distribution.Shard> counts =
        distribution == null ? Map.of() : PlanView.byId(distribution);
    Map<Integer, String> ranges = new HashMap<>();
    if (x == RIGHT && change instanceof InPlaceSplit split) {
      split
          .children()
          .forEach(
              child ->
                  ranges.put(child.shardId(), ", hashes " + child.start() + " to " + child.end()));
    }
    int labelEvery = side.step >= LABEL ? 1 : 2 * Integer.highestOneBit((int) (LABEL / side.step));
    side.rows.forEach(
        (shard, row) -> {
          Distribution.Shard count = counts.get(shard);
          boolean hot = count != null && requireNonNull(distribution).isHot(count.weight());
          String label =
              "shard "
                  + shard
                  + (count == null ? "" : ": " + amounts.format(count.weight()))
                  + ranges.getOrDefault(shard, "");
          double height = side.step - side.gap();
          svg.rectangle(label, x, side.top(shard), BAR, height, "fill", hot ? Svg.RED : Svg.INK);

          if (row % labelEvery == 0) {
            svg.label(
                x == LEFT ? x - 8 : x + BAR + 8,
                side.top(shard) + height / 2 + 4,
                label,
                x == LEFT ? "end" : "start",
                hot ? Svg.RED : Svg.INK);
          }
        });
  }
}
