package dev.shardoracle.explain;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A cause, with what is known of it. The parts are those of {@link Difference}. */
record Finding(
    Difference.Cause cause,
    String detail,
    List<Integer> shards,
    Map<String, Object> fix,
    @Nullable String fixAt) {

  /** With a fix, perhaps empty, that the request itself takes. */
  Finding(Difference.Cause cause, String detail, Map<String, Object> fix) {
    this(cause, detail, List.of(), fix, null);
  }

  /** "shard 3" or "shards 0, 2, 5", cut if they are many. */
  static String list(List<Integer> shards) {
    String first = shards.stream().limit(8).map(String::valueOf).collect(Collectors.joining(", "));
    return (shards.size() == 1 ? "shard " : "shards ")
        + first
        + (shards.size() > 8 ? " and " + (shards.size() - 8) + " more" : "");
  }
}
