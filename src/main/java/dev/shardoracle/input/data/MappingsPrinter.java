package dev.shardoracle.input.data;

import dev.shardoracle.index.DateFormat;
import dev.shardoracle.index.Field;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes fields as a {@code mappings} that {@link MappingsReader} reads back. */
public final class MappingsPrinter {
  private MappingsPrinter() {}

  /** A multi-field must come after its parent. Objects are spelled with dots. */
  public static Map<String, Object> print(Collection<Field> fields) {
    Map<String, Object> properties = new LinkedHashMap<>();
    Map<String, Map<String, Object>> printed = new HashMap<>();
    Map<String, Map<String, Object>> multiFields = new HashMap<>();
    for (Field field : fields) {
      String name = field.name();
      String parent = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      Map<String, Object> options = options(field);
      Map<String, Object> parentOptions = printed.get(parent);
      if (parentOptions == null) {
        properties.put(name, options);
      } else {
        Map<String, Object> siblings =
            multiFields.computeIfAbsent(parent, unused -> new LinkedHashMap<>());
        siblings.put(name.substring(parent.length() + 1), options);
        parentOptions.put("fields", siblings);
      }
      printed.put(name, options);
    }
    return Map.of("properties", properties);
  }

  private static Map<String, Object> options(Field field) {
    Map<String, Object> options = new LinkedHashMap<>();
    options.put("type", field.type().label());
    if (!field.dateFormat().equals(DateFormat.DEFAULT)) {
      options.put("format", field.dateFormat().pattern());
    }
    if (field.constant() != null) {
      options.put("value", field.constant());
    }
    if (field.nullValue() != null) {
      options.put("null_value", field.nullValue());
    }
    if (field.ignoreAbove() < Integer.MAX_VALUE) {
      options.put("ignore_above", field.ignoreAbove());
    }
    if (!field.coerce()) {
      options.put("coerce", false);
    }
    return options;
  }
}
