package dev.shardoracle.output;

import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.distribution.Distribution;
import java.util.List;
import java.util.Locale;

/** Draws distributions as bar charts, one under another. */
public final class DistributionChart {
  private static final int LEFT = 76;
  private static final int PLOT_WIDTH = 1024;
  private static final int WIDTH = LEFT + PLOT_WIDTH + 60;
  private static final int PLOT_TOP = 68;
  private static final int PLOT_HEIGHT = 170;
  private static final int PANEL_HEIGHT = PLOT_TOP + PLOT_HEIGHT + 46;

  private DistributionChart() {}

  public static String draw(List<Distribution> distributions) {
    Svg svg = new Svg();
    for (int index = 0; index < distributions.size(); index++) {
      heading(svg, distributions.get(index), index * PANEL_HEIGHT);
      plot(svg, distributions.get(index), index * PANEL_HEIGHT + PLOT_TOP + PLOT_HEIGHT);
    }
    return svg.finish(WIDTH, distributions.size() * PANEL_HEIGHT, "Documents on each shard");
  }

  private static void heading(Svg svg, Distribution distribution, int top) {
    Geometry geometry = distribution.variant().geometry();
    int shards = distribution.shards().size();
    String title =
        (distribution.weighted() ? "Weight of " : "")
            + amount((double) distribution.total())
            + " documents on "
            + amount(shards)
            + (shards == 1 ? " shard" : " shards")
            + (geometry.partitioned() ? ", partition size " + geometry.partitionSize() : "")
            + (distribution.variant().ignoreRouting() ? ", without custom routing" : "");
    svg.heading(LEFT, top + 26, title, Svg.INK);
    String finding =
        String.format(
            Locale.ROOT,
            "The fullest holds %.2f times the mean.",
            distribution.weightMaxOverMean());
    if (!distribution.heaviest().isEmpty()) {
      Distribution.Heavy first = distribution.heaviest().get(0);
      finding +=
          String.format(
              Locale.ROOT,
              " Heaviest routing value: %s, %.1f%%, on shard %s.",
              Svg.shorten(first.routing(), 28),
              100 * first.share(),
              Svg.shorten(TextTable.plain(first.shards()), 20));
    }
    svg.text(
        LEFT,
        top + 46,
        finding
            + (distribution.skew().moreThanChance()
                ? " Distinct values are skewed beyond chance."
                : ""),
        "fill",
        Svg.MUTED);
  }

  private static void plot(Svg svg, Distribution distribution, int base) {
    List<Distribution.Shard> shards = distribution.shards();
    double highest =
        shards.stream()
            .mapToDouble(Distribution.Shard::weight)
            .filter(weight -> weight > 0)
            .max()
            .orElse(1);
    double step = Math.min(128, (double) PLOT_WIDTH / shards.size());
    double right = LEFT + step * shards.size();
    double gap = step >= 4 ? step * 0.1 : 0;
    double mean = distribution.totalWeight() / shards.size();
    double meanY = base - PLOT_HEIGHT * mean / highest;
    int labelEvery = Math.max(1, Integer.highestOneBit((int) (80 / step)));
    for (double level : new double[] {0, highest}) {
      double y = base - PLOT_HEIGHT * level / highest;
      svg.rule(LEFT, right, y, "stroke", Svg.RULE)
          .label(LEFT - 8, y + 4, amount(level), "end", Svg.MUTED);
    }
    for (int index = 0; index < shards.size(); index++) {
      Distribution.Shard shard = shards.get(index);
      double height = PLOT_HEIGHT * shard.weight() / highest;
      double middle = LEFT + (index + 0.5) * step;
      boolean hot = distribution.isHot(shard.weight());
      double width = hot ? Math.max(1, step - 2 * gap) : step - 2 * gap;
      svg.rectangle(
          "shard " + shard.shard() + ": " + amount(shard.weight()),
          middle - width / 2,
          base - height,
          width,
          height,
          "fill",
          hot ? Svg.RED : Svg.BLUE);
      if (step >= 60) {
        // A label that the mean line would cross goes above that line.
        double top = base - height;
        svg.text(
            middle,
            (top > meanY && top < meanY + 18 ? meanY : top) - 5,
            amount(shard.weight()),
            "text-anchor",
            "middle",
            "font-size",
            11);
      }
      if (index % labelEvery == 0) {
        svg.label(middle, base + 16, String.valueOf(shard.shard()), "middle", Svg.MUTED);
      }
    }

    svg.rule(LEFT, right, meanY, "stroke", Svg.INK, "stroke-dasharray", "5 4")
        .text(right + 6, meanY + 4, "mean");
    svg.label((LEFT + right) / 2, base + 34, "shard", "middle", Svg.MUTED);
  }

  private static String amount(double value) {
    return String.format(
        Locale.ROOT,
        value >= 1e9 ? "%.2e" : value >= 100 || value == Math.rint(value) ? "%,.0f" : "%.2f",
        value);
  }
}
