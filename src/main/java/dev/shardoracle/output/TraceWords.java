package dev.shardoracle.output;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.aggregation.Merging;
import dev.shardoracle.explain.Difference;
import dev.shardoracle.explain.Trace;
import dev.shardoracle.search.ShardQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The phrases that the text and the picture of a trace share. Users' text is made printable. */
final class TraceWords {
  private static final int LONGEST_QUERY = 160;

  private TraceWords() {}

  static String title(Trace.ShardEntry shard) {
    if (shard.outcome() != ShardQuery.Outcome.SEARCHED) {
      return "shard " + shard.shard() + ": " + shard.outcome().name().toLowerCase(Locale.ROOT);
    }
    return "shard "
        + shard.shard()
        + ": "
        + shard.matched()
        + " matched"
        + (shard.hitsSent() == null
            ? ""
            : ", " + hits(shard.hitsSent()) + " sent, " + shard.hitsFetched() + " fetched")
        + (Boolean.TRUE.equals(shard.identity()) ? " (identity)" : "");
  }

  static String title(Trace.MergeEntry merge) {
    return (merge.phase() == Merging.Phase.FINAL ? "final merge" : "partial merge " + merge.merge())
        + (merge.hitsKept() == null ? "" : ": " + hits(merge.hitsKept()) + " kept")
        + (merge.identity() ? " (identity)" : "");
  }

  static List<String> lines(Trace.ShardEntry shard) {
    List<String> lines = new ArrayList<>();
    if (shard.outcome() != ShardQuery.Outcome.SEARCHED || shard.query() != null) {
      lines.add(TextTable.printable(shard.reason()));
    }
    if (shard.query() != null) {
      lines.add("query " + Svg.shorten(JsonWriter.text(shard.query()), LONGEST_QUERY));
    }
    if (shard.partials() != null) {
      lines.addAll(lines(shard.partials()));
    }
    return lines;
  }

  /** A line for each aggregation. */
  static List<String> lines(Map<String, Object> byName) {
    return byName.entrySet().stream()
        .map(entry -> TextTable.printable(entry.getKey() + ": " + brief(entry.getValue())))
        .toList();
  }

  static String line(Difference difference) {
    return TextTable.printable(
        difference.path()
            + " is "
            + side(difference.answer(), difference)
            + ", truly "
            + side(difference.exact(), difference)
            + " ("
            + difference.cause().name().toLowerCase(Locale.ROOT)
            + ")");
  }

  static List<String> why(Difference difference) {
    List<String> lines = new ArrayList<>(List.of(difference.detail()));
    if (!difference.fix().isEmpty()) {
      lines.add(
          "Fix: set "
              + brief(difference.fix())
              + (difference.fixAt() == null ? "" : " in " + difference.fixAt())
              + ".");
    }
    return lines.stream().map(TextTable::printable).toList();
  }

  /** How much there was, and how much of it is shown. */
  static String totals(Trace trace, int shardsShown, int mergesShown) {
    Trace.Paging paging = trace.paging();
    return shown(shardsShown, trace.shardsTotal(), "shard")
        + ", "
        + shown(mergesShown, trace.mergesTotal(), "merge")
        + (paging == null
            ? ""
            : String.format(
                Locale.ROOT,
                "; from %d, size %d: %s sent to fetch %d",
                paging.from(),
                paging.size(),
                hits(paging.hitsSent()),
                paging.hitsFetched()));
  }

  static String shown(int shown, int total, String noun) {
    return total
        + " "
        + noun
        + (total == 1 ? "" : "s")
        + (shown < total ? " (" + shown + " shown)" : "");
  }

  private static String hits(long count) {
    return count + (count == 1 ? " hit" : " hits");
  }

  private static String side(@Nullable Object value, Difference difference) {
    boolean bucket = difference.answer() instanceof Map || difference.exact() instanceof Map;
    return value == null && bucket ? "absent" : brief(value);
  }

  private static String brief(@Nullable Object json) {
    if (!(json instanceof Map<?, ?> map)) {
      return json instanceof String text ? text : JsonWriter.text(json).replace("\"", "");
    }
    if (map.get("buckets") instanceof List<?> buckets) {
      return buckets(map, buckets);
    }
    return map.entrySet().stream().map(TraceWords::member).collect(Collectors.joining(" "));
  }

  private static String member(Map.Entry<?, ?> member) {
    String value = brief(member.getValue());
    return member.getKey() + "=" + (member.getValue() instanceof Map ? "{" + value + "}" : value);
  }

  /** As in {@code a:3 b:2{price={sum=5.0}} +4 more, other 7}. */
  private static String buckets(Map<?, ?> aggregation, List<?> buckets) {
    StringJoiner words = new StringJoiner(" ").setEmptyValue("no buckets");
    buckets.stream().limit(30).forEach(bucket -> words.add(bucket((Map<?, ?>) bucket)));
    int total = aggregation.get("buckets_total") instanceof Integer count ? count : buckets.size();
    if (total > Math.min(30, buckets.size())) {
      words.add("+" + (total - Math.min(30, buckets.size())) + " more");
    }
    return words
        + unlessZero(", other ", aggregation.get("sum_other_doc_count"))
        + unlessZero(", error bound ", aggregation.get("doc_count_error_upper_bound"));
  }

  private static String bucket(Map<?, ?> bucket) {
    String inside =
        bucket.entrySet().stream()
            .filter(member -> member.getValue() instanceof Map)
            .map(TraceWords::member)
            .collect(Collectors.joining(" "));
    return brief(requireNonNullElse(ReduceView.keyOf(bucket), ""))
        + ":"
        + bucket.get("doc_count")
        + (inside.isEmpty() ? "" : "(" + inside + ")");
  }

  private static String unlessZero(String label, @Nullable Object count) {
    return count instanceof Long number && number != 0 ? label + number : "";
  }
}
