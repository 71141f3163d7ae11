package dev.shardoracle.input.dsl;

import dev.shardoracle.input.Fields;
import dev.shardoracle.input.Json;
import dev.shardoracle.input.data.MappingsReader;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.search.Page;
import dev.shardoracle.search.SortKey;
import dev.shardoracle.search.SourceFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads which hits a search asks for. */
public final class HitsReader {
  /** The members of a search body that it reads. */
  public static final List<String> NAMES =
      List.of("from", "size", "sort", "track_total_hits", "_source");

  private static final String SCORE = "_score";
  private static final Pattern ORDERED = Pattern.compile("(.+):(asc|desc)");
  private static final int MOST_KEYS = 64;

  private HitsReader() {}

  public static Page read(Fields request, boolean aggregated) {
    int from = request.integer("from", 0, Integer.MAX_VALUE, 0);
    boolean onlyAggregates = aggregated && !request.has("sort") && !request.has("from");
    int size = request.integer("size", 0, Integer.MAX_VALUE, onlyAggregates ? 0 : 10);
    if ((long) from + size > Page.WINDOW) {
      throw Code.INVALID_VALUE.refuse(
          "from + size is %d, and the cluster's result window is %d. Ask for an earlier or smaller page.",
          (long) from + size, Page.WINDOW);
    }
    int countUpTo = countUpTo(request);
    if (size == 0 && countUpTo == 0) {
      throw Code.UNSUPPORTED.refuse(
          "With size 0, the relation under track_total_hits 0 depends on the cluster's shortcuts, which are not modelled. Give false.");
    }
    return new Page(from, size, sort(request), countUpTo, source(request), request.has("query"));
  }

  private static int countUpTo(Fields request) {
    JsonNode given = request.get("track_total_hits");
    return switch (given != null && given.isValueNode() ? given.asString() : "a count") {
      case "true", "" -> Page.COUNT_ALL;
      case "false" -> Page.UNCOUNTED;
      default -> request.integer("track_total_hits", Page.UNCOUNTED, Page.COUNT_ALL, Page.WINDOW);
    };
  }

  private static @Nullable SourceFilter source(Fields request) {
    JsonNode given = request.get("_source");
    if (given == null || given.isBoolean() || given.toString().matches("\"(true|false)\"")) {
      return request.flag("_source", true) ? SourceFilter.WHOLE : null;
    }
    if (!given.isObject()) {
      return new SourceFilter(request.strings("_source"), List.of());
    }
    Fields filter = request.object("_source").allow("includes", "excludes");
    return new SourceFilter(filter.strings("includes"), filter.strings("excludes"));
  }

  private static List<SortKey> sort(Fields request) {
    List<SortKey> keys = new ArrayList<>();
    List<JsonNode> entries = request.list("sort");
    for (int at = 0; at < entries.size(); at++) {
      JsonNode entry = entries.get(at);
      if (entry.isString()) {
        // As in a query string: price:desc.
        Matcher ordered = ORDERED.matcher(entry.asString());
        keys.add(
            ordered.matches()
                ? key(ordered.group(1), order(ordered.group(2), "sort"))
                : key(entry.asString(), Fields.empty()));
      } else {
        Fields fields = Fields.of(entry, "sort[" + at + "]");
        fields.names().forEach(field -> keys.add(key(field, options(fields, field))));
      }
    }
    if (keys.size() > MOST_KEYS) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "sort has %d keys, and the limit is %d. Sort by fewer.", keys.size(), MOST_KEYS);
    }
    if (keys.stream().noneMatch(key -> key.field().equals(SCORE))) {
      return List.copyOf(keys);
    }
    if (keys.size() > 1 || !keys.get(0).descending()) {
      throw Code.UNSUPPORTED.refuse(
          "sort has _score, and relevance is not modelled. Sort by fields or _doc.");
    }
    return List.of();
  }

  /** A bare order is short for an object that has it. */
  private static Fields options(Fields entry, String field) {
    JsonNode given = entry.required(field);
    return given.isString() ? order(given.asString(), entry.pathOf(field)) : entry.object(field);
  }

  private static Fields order(String order, String path) {
    return new Fields(Json.MAPPER.createObjectNode().put("order", order), path);
  }

  private static SortKey key(String field, Fields options) {
    if (Set.of("_script", "_geo_distance", "_geoDistance", "_shard_doc").contains(field)) {
      throw Code.UNSUPPORTED.refuse("A sort by %s is not modelled. Sort by fields or _doc.", field);
    }
    options
        .unsupported("nested", "nested_path", "nested_filter", "numeric_type")
        .allow("order", "missing", "mode", "unmapped_type");
    boolean descending =
        choice(options, "order", field.equals(SCORE) ? "desc" : "asc", "asc", "desc")
            .equals("desc");
    String mode =
        choice(options, "mode", descending ? "max" : "min", "min", "max", "sum", "avg", "median");
    if (!mode.equals("min") && !mode.equals("max")) {
      throw Code.UNSUPPORTED.refuse(
          "%s is [%s], which is not modelled. Give min or max.", options.pathOf("mode"), mode);
    }
    return new SortKey(
        field,
        descending,
        mode.equals("max"),
        options.has("missing")
            ? QueryReader.value(options.required("missing"), options.pathOf("missing"))
            : null,
        options.has("unmapped_type") ? MappingsReader.type(options, "unmapped_type") : null);
  }

  private static String choice(Fields options, String name, String fallback, String... known) {
    String given = options.string(name, fallback).toLowerCase(Locale.ROOT);
    if (!List.of(known).contains(given)) {
      throw Fields.wrong(options.pathOf(name), options.required(name), String.join(" or ", known));
    }
    return given;
  }
}
