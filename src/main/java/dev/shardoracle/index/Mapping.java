package dev.shardoracle.index;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The leaf fields of an index, by full dotted path, multi-fields included.
 *
 * @param objects the paths of the objects that hold them
 * @param dynamic the names of those that dynamic mapping added
 */
public record Mapping(
    SortedMap<String, Field> fields, Set<String> objects, SortedSet<String> dynamic) {
  /** The keyword field that holds the ids, which is there only when a request needs it. */
  public static final String ID = "_id";

  /**
   * The column, never a mapped field, of how many documents each stands for. It is always loaded.
   */
  public static final String DOC_COUNT = "_doc_count";

  /** The metadata fields, which a source may not hold. It may hold {@link #DOC_COUNT}. */
  public static final Set<String> METADATA =
      Set.of(
          "_id",
          "_index",
          "_routing",
          "_source",
          "_seq_no",
          "_version",
          "_field_names",
          "_ignored",
          "_nested_path",
          "_data_stream_timestamp");

  public static Mapping of(Field... fields) {
    TreeMap<String, Field> byName = new TreeMap<>();
    Arrays.stream(fields).forEach(field -> byName.put(field.name(), field));
    return new Mapping(byName, Set.of(), new TreeSet<>());
  }

  /** The steps of a field's name. A blank one passes only where there is no dot. */
  public static List<String> steps(String name) {
    // As on the cluster, trailing dots vanish.
    @SuppressWarnings("StringSplitter")
    List<String> steps = List.of(name.split("\\."));
    if (name.isEmpty()
        || steps.isEmpty()
        || (name.contains(".") && steps.stream().anyMatch(String::isBlank))) {
      throw Code.INVALID_VALUE.refuse(
          "The field name %s is empty or has a blank part, which the cluster rejects. Rename it.",
          Refusal.quote(name));
    }
    return steps;
  }

  /** Null when the name is unmapped, or is an object. */
  public @Nullable Field field(String name) {
    return fields.get(name);
  }

  /** The leaves below an object. */
  public Collection<Field> under(String object) {
    // A slash is the character after the dot.
    return fields.subMap(object + ".", object + "/").values();
  }

  /** The type of each field that dynamic mapping added. */
  public Map<String, String> dynamicTypes() {
    Map<String, String> types = new LinkedHashMap<>();
    dynamic.forEach(name -> types.put(name, requireNonNull(fields.get(name)).type().label()));
    return types;
  }
}
