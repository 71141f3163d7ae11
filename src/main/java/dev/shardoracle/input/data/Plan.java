package dev.shardoracle.input.data;

import dev.shardoracle.index.Field;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import java.util.Set;

/**
 * What every block of one request shares.
 *
 * @param needed the fields and objects whose values are kept
 * @param fetches whether sources will be read again
 */
record Plan(Schema schema, Set<String> needed, boolean fetches, Budget budget) {
  Plan {
    for (String name : needed) {
      if (!name.equals(Mapping.ID) && Schema.METADATA.contains(name)) {
        throw Code.UNSUPPORTED.refuse(
            "Searching the metadata field [%s] is not modelled. Use a field of the source, or _id.",
            name);
      }
    }
  }

  /** Whether to keep a field that takes its values from the leaf at {@code leafPath}. */
  boolean keeps(Field field, String leafPath) {
    for (int dot = leafPath.indexOf('.'); dot >= 0; dot = leafPath.indexOf('.', dot + 1)) {
      if (needed.contains(leafPath.substring(0, dot))) {
        return true;
      }
    }
    return needed.contains(field.name());
  }
}
