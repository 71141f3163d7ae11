package dev.shardoracle.search;

import dev.shardoracle.index.Wildcards;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The parts of each source that a search asks for, by dotted paths in which a star is a wildcard.
 */
public record SourceFilter(List<String> includes, List<String> excludes) {
  public static final SourceFilter WHOLE = new SourceFilter(List.of(), List.of());

  public Map<String, @Nullable Object> apply(Map<String, @Nullable Object> source) {
    return equals(WHOLE) ? source : object(source, "", includes.isEmpty());
  }

  private Map<String, @Nullable Object> object(Map<?, ?> object, String prefix, boolean included) {
    Map<String, @Nullable Object> kept = new LinkedHashMap<>();
    for (Map.Entry<?, ?> member : object.entrySet()) {
      String path = prefix + member.getKey();
      if (covers(excludes, path)) {
        continue;
      }
      boolean wanted = included || covers(includes, path);
      Object value = filter(member.getValue(), path, wanted);
      if (wanted || isFilled(value)) {
        kept.put(member.getKey().toString(), value);
      }
    }
    return kept;
  }

  private @Nullable Object filter(@Nullable Object value, String path, boolean included) {
    if (value instanceof Map<?, ?> object) {
      return object(object, path + ".", included);
    }
    if (!(value instanceof List<?> list)) {
      return value;
    }
    // An included list is copied whole unless something below it could be excluded.
    boolean whole = included && excludes.stream().noneMatch(pattern -> reachesBelow(pattern, path));
    List<@Nullable Object> kept = new ArrayList<>();
    for (Object item : list) {
      Object filtered = filter(item, path, included);
      if (whole
          || isFilled(filtered)
          || (included && !(item instanceof Map<?, ?> || item instanceof List<?>))) {
        kept.add(filtered);
      }
    }
    return kept;
  }

  private static boolean isFilled(@Nullable Object value) {
    return (value instanceof Map<?, ?> object && !object.isEmpty())
        || (value instanceof List<?> list && !list.isEmpty());
  }

  private static boolean covers(List<String> patterns, String path) {
    return patterns.stream()
        .anyMatch(
            pattern -> Wildcards.match(pattern, path) || Wildcards.match(pattern + ".*", path));
  }

  private static boolean reachesBelow(String pattern, String path) {
    int star = pattern.indexOf('*');
    return pattern.startsWith(path + ".")
        || (star >= 0 && (path + ".").startsWith(pattern.substring(0, star)));
  }
}
