package dev.shardoracle.output;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.aggregation.Members;
import dev.shardoracle.explain.Difference;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The parts of a /reduce answer that are not maps already. */
public final class ReduceView {
  private ReduceView() {}

  /** A difference in JSON, where a null answer is worth printing. */
  public static Map<String, Object> json(Difference difference) {
    Members members =
        new Members()
            .put("path", difference.path())
            .put("answer", difference.answer())
            .put("exact", difference.exact())
            .put("cause", difference.cause())
            .put("detail", difference.detail());
    if (!difference.shards().isEmpty()) {
      members.put("shards", difference.shards());
    }
    if (!difference.fix().isEmpty()) {
      members.put("fix", difference.fix());
      if (difference.fixAt() != null) {
        members.put("fix_at", difference.fixAt());
      }
    }
    return members.map();
  }

  /** One value of an answer. */
  public record Row(String path, @Nullable Object value) {}

  /** Every value of the aggregations and the hits, one a row. Buckets go by their keys. */
  public static Table<Row> table(Map<String, Object> aggregations, Map<String, Object> hits) {
    return new Table<>(
        List.of(Column.of("path", Row::path), Column.<Row>of("value", Row::value).keepingNull()),
        consumer -> {
          aggregations.forEach((name, answer) -> flatten(name, answer, consumer));
          flatten("hits", hits, consumer);
        });
  }

  private static void flatten(String path, @Nullable Object json, Consumer<Row> consumer) {
    if (json instanceof Map<?, ?> map) {
      map.forEach(
          (name, value) ->
              flatten(
                  name.equals("buckets") && value instanceof List<?> ? path : path + "." + name,
                  value,
                  consumer));
    } else if (json instanceof List<?> list) {
      for (int at = 0; at < list.size(); at++) {
        Object key = list.get(at) instanceof Map<?, ?> map ? keyOf(map) : null;
        flatten(path + "[" + requireNonNullElse(key, at) + "]", list.get(at), consumer);
      }
    } else {
      consumer.accept(new Row(path, json));
    }
  }

  static @Nullable Object keyOf(Map<?, ?> bucket) {
    return bucket.containsKey("key_as_string") ? bucket.get("key_as_string") : bucket.get("key");
  }
}
