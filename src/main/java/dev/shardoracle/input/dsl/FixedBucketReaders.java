package dev.shardoracle.input.dsl;

import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.bucket.Filters;
import dev.shardoracle.aggregation.bucket.Ranges;
import dev.shardoracle.aggregation.bucket.SingleBucket;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.ValueFormat;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.dsl.AggregationReader.Unbound;
import dev.shardoracle.query.Query;
import dev.shardoracle.refusal.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Reads the aggregations whose buckets the request lists. */
final class FixedBucketReaders {
  private FixedBucketReaders() {}

  static Unbound range(Definition definition) {
    return ranges(
        definition, definition.numbers(FieldType.LONG, "format", "ranges", "keyed"), false);
  }

  static Unbound dateRange(Definition definition) {
    return ranges(
        definition,
        definition.numbers(FieldType.DATE, "format", "ranges", "keyed", "time_zone"),
        true);
  }

  static Unbound filter(Definition definition) {
    Query query = definition.query(definition.options().node(), definition.options().path());
    return (index, subs) -> SingleBucket.filter(query, subs);
  }

  static Unbound filters(Definition definition) {
    Fields options = definition.options().allow("filters", "other_bucket", "other_bucket_key");
    JsonNode filters = options.required("filters");
    String path = options.pathOf("filters");
    if (filters.isEmpty()) {
      throw Fields.wrong(path, filters, "one or more queries, in a list or by name");
    }
    List<String> names =
        filters.isArray() ? null : filters.propertyNames().stream().sorted().toList();
    List<Query> queries = new ArrayList<>();
    for (int at = 0; at < filters.size(); at++) {
      queries.add(
          names == null
              ? definition.query(filters.get(at), path + "[" + at + "]")
              : definition.query(filters.get(names.get(at)), path + "." + names.get(at)));
    }
    String other =
        options.flag("other_bucket", options.has("other_bucket_key"))
            ? options.string("other_bucket_key", "_other_")
            : null;
    return (index, subs) -> new Filters(queries, names, other, subs);
  }

  static Unbound missing(Definition definition) {
    Function<Index, Source> source = definition.source(FieldType.KEYWORD, "format");
    return (index, subs) -> SingleBucket.missing(source.apply(index), subs);
  }

  static Unbound global(Definition definition) {
    definition.options().allow();
    if (definition.depth() > 0) {
      throw Code.INVALID_VALUE.refuse(
          "%s is nested, which the cluster does not allow. Move it to the top level.",
          definition.options().path());
    }
    return (index, subs) -> SingleBucket.global(subs);
  }

  private static Unbound ranges(
      Definition definition, Function<Index, Source> unbound, boolean dates) {
    Fields options = definition.options();
    List<Fields> entries = new ArrayList<>();
    for (JsonNode entry : options.list("ranges")) {
      String path = options.pathOf("ranges") + "[" + entries.size() + "]";
      entries.add(Fields.of(entry, path).allow("key", "from", "to"));
    }
    if (entries.isEmpty()) {
      throw Code.MISSING_VALUE.refuse(
          "%s has no range. Give one such as {\"from\": 1, \"to\": 5}.", options.pathOf("ranges"));
    }
    boolean keyed = options.flag("keyed");
    return (index, subs) -> {
      Source source = unbound.apply(index);
      List<Ranges.Range> ranges = new ArrayList<>();
      for (Fields entry : entries) {
        ranges.add(
            new Ranges.Range(
                entry.string("key"),
                bound(entry, "from", Double.NEGATIVE_INFINITY, source.format(), dates),
                bound(entry, "to", Double.POSITIVE_INFINITY, source.format(), dates)));
      }
      return new Ranges(definition.type(), source, ranges, keyed, subs);
    };
  }

  /** A date_range reads even a number by the format, so under yyyy 2024 is a year. */
  private static double bound(
      Fields range, String name, double open, ValueFormat format, boolean dates) {
    JsonNode value = range.get(name);
    if (value == null) {
      return open;
    }
    if (value.isString()) {
      return format.parseDouble(value.asString(), false);
    }
    double number = Fields.number(value, range.pathOf(name));
    return dates ? format.parseDouble(Long.toString((long) number), false) : number;
  }
}
