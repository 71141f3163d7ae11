package dev.shardoracle.input;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Named values, from a JSON object or a query, read strictly: a value of the wrong kind is refused
 * with its path. A JSON null counts as absent.
 */
public record Fields(ObjectNode node, String path) {
  /** {@code path} locates the object in messages, and is empty for the request itself. */
  public static Fields of(JsonNode node, String path) {
    if (node instanceof ObjectNode object) {
      return new Fields(object, path);
    }
    throw wrong(path.isEmpty() ? "The body" : path, node, "a JSON object");
  }

  public static Fields empty() {
    return new Fields(Json.MAPPER.createObjectNode(), "");
  }

  public Collection<String> names() {
    return node.propertyNames();
  }

  public String pathOf(String name) {
    return path.isEmpty() ? name : path + "." + name;
  }

  /** Refuses every other name, suggesting the nearest of these. */
  public Fields allow(Collection<String> known) {
    for (String name : names()) {
      if (!known.contains(name)) {
        Refusal refusal = Names.unknown("name", name, known);
        throw path.isEmpty() ? refusal : refusal.at(path);
      }
    }
    return this;
  }

  public Fields allow(String... known) {
    return allow(List.of(known));
  }

  /** Refuses names that the cluster accepts and we do not model. Call it before {@link #allow}. */
  public Fields unsupported(String... names) {
    for (String name : names) {
      if (node.has(name)) {
        throw Code.UNSUPPORTED.refuse(
            "%s is not modelled, so the answer could be wrong. Remove it.", pathOf(name));
      }
    }
    return this;
  }

  public boolean has(String name) {
    return node.hasNonNull(name);
  }

  public @Nullable JsonNode get(String name) {
    return has(name) ? node.get(name) : null;
  }

  public JsonNode required(String name) {
    if (!has(name)) {
      throw Code.MISSING_VALUE.refuse("%s is missing. Add it.", pathOf(name));
    }
    return node.get(name);
  }

  public Fields object(String name) {
    return of(required(name), pathOf(name));
  }

  /** The members of a list. A single value is a list of one, and an absent one is empty. */
  public List<JsonNode> list(String name) {
    JsonNode value = get(name);
    if (value == null) {
      return List.of();
    }
    return value.isArray() ? List.copyOf(value.values()) : List.of(value);
  }

  public List<String> strings(String name) {
    List<String> strings = new ArrayList<>();
    for (JsonNode value : list(name)) {
      strings.add(string(value, pathOf(name)));
    }
    return strings;
  }

  public @Nullable String string(String name) {
    return has(name) ? requiredString(name) : null;
  }

  public String string(String name, String fallback) {
    return has(name) ? requiredString(name) : fallback;
  }

  public String requiredString(String name) {
    return string(required(name), pathOf(name));
  }

  public @Nullable Integer integer(String name, int least, int most) {
    return has(name) ? requiredInteger(name, least, most) : null;
  }

  public int integer(String name, int least, int most, int fallback) {
    return has(name) ? requiredInteger(name, least, most) : fallback;
  }

  public int requiredInteger(String name, int least, int most) {
    return (int) whole(required(name), pathOf(name), least, most);
  }

  public long whole(String name, long least, long most, long fallback) {
    return has(name) ? whole(required(name), pathOf(name), least, most) : fallback;
  }

  public double number(String name, double fallback) {
    return has(name) ? number(required(name), pathOf(name)) : fallback;
  }

  /** True when bare, as in {@code ?pretty}. */
  public boolean flag(String name, boolean fallback) {
    JsonNode value = get(name);
    if (value == null) {
      return fallback;
    }
    return switch (value.isValueNode() ? value.asString() : "no flag") {
      case "", "true" -> true;
      case "false" -> false;
      default -> throw wrong(pathOf(name), value, "true or false");
    };
  }

  public boolean flag(String name) {
    return flag(name, false);
  }

  /** Text, or a whole number or boolean as its text. A fraction has lost its spelling by now. */
  public static String string(JsonNode value, String path) {
    if (value.isString() || value.isIntegralNumber() || value.isBoolean()) {
      return value.asString();
    }
    throw wrong(path, value, "one string");
  }

  /** A whole number, quoted or not. */
  public static long whole(JsonNode value, String path, long least, long most) {
    Long parsed =
        value.isString() || value.isIntegralNumber() ? parseWhole(value.asString()) : null;
    if (parsed == null || parsed < least || parsed > most) {
      throw wrong(path, value, "a whole number from " + least + " to " + most);
    }
    return parsed;
  }

  /** A finite number, quoted or not. */
  public static double number(JsonNode value, String path) {
    Double parsed = value.isString() || value.isNumber() ? parseNumber(value.asString()) : null;
    if (parsed == null) {
      throw wrong(path, value, "a finite number");
    }
    return parsed;
  }

  public static @Nullable Long parseWhole(String text) {
    try {
      return Long.valueOf(text);
    } catch (NumberFormatException notWhole) {
      return null;
    }
  }

  public static @Nullable Double parseNumber(String text) {
    try {
      double number = Double.parseDouble(text);
      // Java also reads "1d" and "1f", which nobody means as numbers.
      return Double.isFinite(number) && !Character.isLetter(text.charAt(text.length() - 1))
          ? number
          : null;
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }

  /** The refusal for a value that is not what {@code wanted} describes. */
  public static Refusal wrong(String path, JsonNode value, String wanted) {
    return Code.INVALID_VALUE.refuse(
        "%s is %s. Give %s.",
        path, Refusal.quote(value.isString() ? value.asString() : value), wanted);
  }
}
