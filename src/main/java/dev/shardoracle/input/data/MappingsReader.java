package dev.shardoracle.input.data;

import dev.shardoracle.index.DateFormat;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.data.Schema.Dynamic;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads a {@code mappings}, refusing the types and options that we do not model. */
public final class MappingsReader {
  private static final Set<String> OTHER_TYPES =
      Set.of(
          ("alias binary completion date_nanos date_range derived double_range flat_object float_range geo_point geo_shape "
                  + "integer_range ip ip_range join knn_vector long_range match_only_text nested percolator rank_feature rank_features "
                  + "scaled_float search_as_you_type semantic token_count unsigned_long version wildcard xy_point xy_shape")
              .split(" "));

  /** Options that are modelled at their default alone. */
  private static final Map<String, Boolean> FIXED =
      Map.of(
          "index",
          true,
          "doc_values",
          true,
          "ignore_malformed",
          false,
          "fielddata",
          false,
          "numeric_detection",
          false);

  private final Map<String, Field> leaves = new HashMap<>();
  private final Map<String, List<Field>> multiFields = new HashMap<>();
  private final Map<String, Dynamic> objects = new HashMap<>();

  private MappingsReader() {}

  /** Null stands for no {@code mappings} at all. */
  public static Schema read(@Nullable JsonNode mappings) {
    Fields root = mappings == null ? Fields.empty() : Fields.of(mappings, "mappings");
    root.unsupported(
            "dynamic_templates",
            "dynamic_date_formats",
            "_source",
            "_field_names",
            "derived",
            "composite",
            "enabled",
            "disable_objects")
        .allow("properties", "dynamic", "date_detection", "numeric_detection", "_routing", "_meta");
    requireDefaults(root);
    MappingsReader reader = new MappingsReader();
    reader.object(root, "", Dynamic.TRUE);
    return new Schema(
        reader.leaves,
        reader.multiFields,
        reader.objects,
        root.flag("date_detection", true),
        root.has("_routing") && root.object("_routing").allow("required").flag("required"));
  }

  private void object(Fields object, String path, Dynamic inherited) {
    Dynamic dynamic = object.flag("enabled", true) ? dynamic(object, inherited) : Dynamic.DISABLED;
    objects.put(path, dynamic);
    if (object.has("properties")) {
      Fields properties = object.object("properties");
      properties.names().forEach(name -> property(properties.object(name), name, path, dynamic));
    }
  }

  private static Dynamic dynamic(Fields object, Dynamic inherited) {
    return switch (object.string("dynamic", "")) {
      case "" -> inherited.passedOn();
      case "true" -> Dynamic.TRUE;
      case "false", "false_allow_templates" -> Dynamic.FALSE;
      case "strict", "strict_allow_templates" -> Dynamic.STRICT;
      default ->
          throw Fields.wrong(
              object.pathOf("dynamic"), object.required("dynamic"), "true, false or strict");
    };
  }

  private void property(Fields property, String name, String parent, Dynamic dynamic) {
    String path = parent;
    for (String step : Mapping.steps(name)) {
      requireFree(!leaves.containsKey(path), property, path);
      objects.putIfAbsent(path, dynamic.passedOn());
      path = Schema.join(path, step);
    }
    requireFree(!leaves.containsKey(path) && !Schema.METADATA.contains(path), property, path);
    if (property.string("type", "object").equals("object")) {
      property.unsupported("disable_objects").allow("type", "properties", "dynamic", "enabled");
      object(property, path, dynamic);
      return;
    }
    requireFree(!objects.containsKey(path), property, path);
    leaves.put(path, leaf(property, path));
    List<Field> further = new ArrayList<>();
    addMultiFields(property, path, further);
    multiFields.put(path, further);
  }

  private static void requireFree(boolean free, Fields property, String path) {
    if (!free) {
      throw Code.CONFLICTING_INPUT.refuse(
          "%s maps %s, which is another field already. Rename one.",
          property.path(), Refusal.quote(path));
    }
  }

  private static void addMultiFields(Fields leaf, String path, List<Field> further) {
    if (leaf.has("fields")) {
      Fields fields = leaf.object("fields");
      for (String name : fields.names()) {
        if (name.contains(".")) {
          throw Code.INVALID_VALUE.refuse(
              "%s has a dot in its name. Remove the dot.", fields.pathOf(name));
        }
        further.add(leaf(fields.object(name), path + "." + name));
        addMultiFields(fields.object(name), path + "." + name, further);
      }
    }
  }

  private static Field leaf(Fields leaf, String path) {
    FieldType type = type(leaf, "type");
    leaf.unsupported(
            "copy_to",
            "normalizer",
            "boost",
            "locale",
            "print_format",
            "index_prefixes",
            "skip_list",
            "use_similarity",
            "fielddata_frequency_filter")
        .allow(options(type));
    requireDefaults(leaf);
    try {
      String format = leaf.string("format");
      JsonNode nullValue = leaf.get("null_value");
      if (nullValue != null && !nullValue.isValueNode()) {
        throw Fields.wrong("null_value", nullValue, "one value");
      }
      Field field =
          new Field(
              path,
              type,
              format == null ? DateFormat.DEFAULT : DateFormat.of(format),
              type == FieldType.CONSTANT_KEYWORD ? leaf.requiredString("value") : null,
              nullValue == null ? null : nullValue.asString(),
              leaf.integer("ignore_above", 0, Integer.MAX_VALUE, Integer.MAX_VALUE),
              leaf.flag("coerce", true));
      if (field.nullValue() != null && type != FieldType.KEYWORD) {
        ValueReader.fromText(field.nullValue(), field, false);
      }
      return field;
    } catch (Refusal refusal) {
      throw refusal.detail().startsWith(leaf.path()) ? refusal : refusal.at(leaf.path());
    }
  }

  /** The field type that an option names. */
  public static FieldType type(Fields leaf, String option) {
    String label = leaf.requiredString(option);
    for (FieldType type : FieldType.values()) {
      if (type.label().equals(label)) {
        return type;
      }
    }
    List<String> modelled = Arrays.stream(FieldType.values()).map(FieldType::label).toList();
    if (OTHER_TYPES.contains(label)) {
      throw Code.UNSUPPORTED.refuse(
          "%s is %s, which is not modelled. If the search does not use the field, map it as {\"enabled\": false}. Modelled: %s.",
          leaf.pathOf(option), Refusal.quote(label), String.join(", ", modelled));
    }
    throw Names.unknown("type", label, modelled).at(leaf.path());
  }

  /** Those past the first few change storage, scores or analysis, and no answer of ours. */
  private static String[] options(FieldType type) {
    String common = "type fields index store meta doc_values ";
    return (switch (type) {
          case CONSTANT_KEYWORD -> "type value";
          case KEYWORD ->
              common
                  + "null_value ignore_above norms eager_global_ordinals index_options similarity split_queries_on_whitespace";
          case TEXT ->
              "type fields index store meta fielddata analyzer search_analyzer search_quote_analyzer norms index_options"
                  + " term_vector similarity position_increment_gap index_phrases eager_global_ordinals";
          case DATE -> common + "null_value format ignore_malformed";
          case BOOLEAN -> common + "null_value";
          default -> common + "null_value coerce ignore_malformed";
        })
        .split(" ", -1);
  }

  private static void requireDefaults(Fields options) {
    FIXED.forEach(
        (name, standard) -> {
          if (options.flag(name, standard) != standard) {
            options.unsupported(name);
          }
        });
  }
}
