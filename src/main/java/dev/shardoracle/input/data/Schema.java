package dev.shardoracle.input.data;

import dev.shardoracle.index.Field;
import dev.shardoracle.index.Mapping;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a {@code mappings} declares, by full dotted path. The root is the object with the empty
 * path.
 *
 * @param multiFields for a leaf, the further fields that index its value
 */
public record Schema(
    Map<String, Field> leaves,
    Map<String, List<Field>> multiFields,
    Map<String, Dynamic> objects,
    boolean detectsDates,
    boolean requiresRouting) {

  /** What an object does with a member that it does not declare. */
  public enum Dynamic {
    TRUE,
    FALSE,
    STRICT,
    /** Strict because its parent is, which lets an unmapped null pass. */
    INHERITED_STRICT,
    /** The object has {@code enabled: false}, and ignores declared members too. */
    DISABLED;

    Dynamic passedOn() {
      return this == STRICT ? INHERITED_STRICT : this;
    }
  }

  /** The names that the cluster keeps for itself. */
  static final Set<String> METADATA =
      Stream.concat(Mapping.METADATA.stream(), Stream.of(Mapping.DOC_COUNT))
          .collect(Collectors.toUnmodifiableSet());

  static String join(String object, String name) {
    return object.isEmpty() ? name : object + "." + name;
  }
}
