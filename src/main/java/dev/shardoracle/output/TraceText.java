package dev.shardoracle.output;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.explain.Difference;
import dev.shardoracle.explain.Explanation;
import dev.shardoracle.explain.Trace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Prints an explained search as a tree, with the final merge at its root. */
public final class TraceText {
  private static final int LONGEST_LINE = 400;

  private final StringBuilder text = new StringBuilder();
  private final Map<Integer, Trace.ShardEntry> shards = new LinkedHashMap<>();
  private final TreeMap<Integer, Trace.MergeEntry> merges = new TreeMap<>();

  private TraceText(Trace trace) {
    trace.shards().forEach(shard -> shards.put(shard.shard(), shard));
    trace.merges().forEach(merge -> merges.put(merge.merge(), merge));
  }

  public static String of(Explanation explanation, Map<String, Object> answer) {
    Trace trace = explanation.trace();
    TraceText printer = new TraceText(trace);
    printer.line("", TraceWords.totals(trace, trace.shards().size(), trace.merges().size()));
    // A cut trace falls into several trees.
    while (!printer.merges.isEmpty()) {
      printer.merge(printer.merges.pollLastEntry().getValue(), "", "");
    }
    printer.shards.values().forEach(shard -> printer.shard(shard, "", ""));
    printer.section("answer", TraceWords.lines(answer));
    printer.section("exact", TraceWords.lines(explanation.exact()));
    printer.differences(explanation);
    return printer.text.toString();
  }

  private void merge(Trace.MergeEntry merge, String branch, String indent) {
    line(branch, TraceWords.title(merge));
    List<Trace.InputEntry> shown = merge.inputs().stream().filter(this::isShown).toList();
    int hidden = merge.inputs().size() - shown.size();
    TraceWords.lines(merge.partials())
        .forEach(one -> line(indent + (merge.inputs().isEmpty() ? "  " : "│ "), one));
    for (int at = 0; at < shown.size(); at++) {
      boolean last = at == shown.size() - 1 && hidden == 0;
      String fork = indent + (last ? "└─ " : "├─ ");
      String below = indent + (last ? "   " : "│  ");
      Integer shard = shown.get(at).shard();
      if (shard != null) {
        shard(requireNonNull(shards.remove(shard)), fork, below);
      } else {
        merge(requireNonNull(merges.remove(shown.get(at).merge())), fork, below);
      }
    }
    if (hidden > 0) {
      line(indent + "└─ ", hidden + " more, not shown");
    }
  }

  private boolean isShown(Trace.InputEntry input) {
    return input.shard() != null
        ? shards.containsKey(input.shard())
        : merges.containsKey(input.merge());
  }

  private void shard(Trace.ShardEntry shard, String branch, String indent) {
    line(branch, TraceWords.title(shard));
    TraceWords.lines(shard).forEach(one -> line(indent + "  ", one));
    for (Trace.SliceEntry slice : requireNonNullElse(shard.slices(), List.<Trace.SliceEntry>of())) {
      line(indent + "  ", "slice of segments " + slice.segments());
      TraceWords.lines(slice.partials()).forEach(one -> line(indent + "    ", one));
    }
  }

  private void section(String title, List<String> lines) {
    if (!lines.isEmpty()) {
      line("\n", title);
      lines.forEach(one -> line("  ", one));
    }
  }

  private void differences(Explanation explanation) {
    List<Difference> differences = explanation.differences();
    if (!explanation.exact().isEmpty()) {
      line(
          "\n", TraceWords.shown(differences.size(), explanation.differencesTotal(), "difference"));
    }
    for (Difference difference : differences) {
      line("  ", TraceWords.line(difference));
      TraceWords.why(difference).forEach(one -> line("    ", one));
    }
  }

  private void line(String prefix, String words) {
    text.append(prefix).append(Svg.shorten(words, LONGEST_LINE)).append('\n');
  }
}
