package dev.shardoracle.input.dsl;

import dev.shardoracle.index.DateFormat;
import dev.shardoracle.input.Fields;
import dev.shardoracle.query.Query;
import dev.shardoracle.query.Query.Bound;
import dev.shardoracle.refusal.Code;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the query DSL. */
public final class QueryReader {
  /** The cluster's defaults for {@code index.max_terms_count} and {@code max_clause_count}. */
  private static final int MOST_TERMS = 65_536;

  private static final int MOST_CLAUSES = 1024;

  private static final List<String> MODELLED =
      List.of(
          "match_all",
          "match_none",
          "term",
          "terms",
          "ids",
          "exists",
          "range",
          "prefix",
          "constant_score",
          "bool");
  private static final Pattern OTHERS =
      Pattern.compile(
          "match|multi_match|match_(phrase|phrase_prefix|bool_prefix)|(simple_)?query_string|combined_fields|common|intervals|span_\\w+"
              + "|field_masking_span|script|script_score|function_score|boosting|dis_max|fuzzy|regexp|wildcard|terms_set|nested|has_child|has_parent"
              + "|parent_id|geo_\\w+|xy_shape|more_like_this|distance_feature|rank_feature|percolate|wrapper|template|knn|neural\\w*|hybrid");

  private QueryReader() {}

  /** {@code path} locates the query in messages. */
  public static Query read(JsonNode node, String path) {
    Fields wrapper = Fields.of(node, path);
    String kind =
        onlyName(
            wrapper.names(), wrapper, "query, such as {\"match_all\": {}}; bool combines several");
    if (OTHERS.matcher(kind).matches()) {
      throw Code.UNSUPPORTED.refuse(
          "%s is not modelled. Use one of: %s.", wrapper.pathOf(kind), String.join(", ", MODELLED));
    }
    Fields body = wrapper.allow(MODELLED).object(kind);
    return switch (kind) {
      case "match_all" -> boosted(Query.ALL, body);
      case "match_none" -> boosted(Query.NONE, body);
      case "term", "prefix" -> oneValue(kind, body);
      case "terms" -> terms(body);
      case "ids" -> boosted(new Query.Ids(body.strings("values")), body, "values");
      case "exists" ->
          boosted(new Query.Exists(fieldName(body.requiredString("field"), body)), body, "field");
      case "range" -> range(body);
      case "constant_score" ->
          boosted(
              new Query.ConstantScore(read(body.required("filter"), body.pathOf("filter"))),
              body,
              "filter");
      default -> bool(body);
    };
  }

  private static Query oneValue(String kind, Fields body) {
    String field = onlyName(body.names(), body, "field");
    boolean longForm = body.required(field).isObject();
    Fields options = longForm ? body.object(field) : Fields.empty();
    if (options.flag("case_insensitive")) {
      options.unsupported("case_insensitive");
    }
    options.unsupported("rewrite");
    Object value =
        longForm
            ? value(options.required("value"), options.pathOf("value"))
            : value(body.required(field), body.pathOf(field));
    Query query =
        kind.equals("term")
            ? new Query.Term(field, value)
            : new Query.Prefix(field, value.toString());
    return boosted(query, options, "value", "case_insensitive");
  }

  private static Query terms(Fields body) {
    body.unsupported("value_type", "_name");
    List<String> names =
        body.names().stream()
            .filter(name -> !name.equals("boost") || body.required(name).isArray())
            .toList();
    String field = onlyName(names, body, "field");
    JsonNode values = body.required(field);
    if (values.isObject()) {
      throw Code.UNSUPPORTED.refuse(
          "%s is a lookup, which is not modelled. List the terms.", body.pathOf(field));
    }
    if (!values.isArray() || values.size() > MOST_TERMS) {
      throw Fields.wrong(body.pathOf(field), values, "a list of at most " + MOST_TERMS + " values");
    }
    Query query =
        new Query.AnyTerm(
            field, values.valueStream().map(value -> value(value, body.pathOf(field))).toList());
    return field.equals("boost") ? query : boosted(query, body, field);
  }

  private static Query range(Fields body) {
    String field = onlyName(body.names(), body, "field");
    Fields range = body.object(field).unsupported("relation");
    String format = range.string("format");
    if (format != null) {
      DateFormat.of(format);
    }
    Query query =
        new Query.Range(
            field,
            bound(range, "gt", "from", "include_lower"),
            bound(range, "lt", "to", "include_upper"),
            format,
            zone(range));
    return boosted(
        query,
        range,
        "gt",
        "gte",
        "lt",
        "lte",
        "from",
        "to",
        "include_lower",
        "include_upper",
        "format",
        "time_zone");
  }

  private static @Nullable Bound bound(Fields range, String strict, String plain, String include) {
    List<String> given = Stream.of(strict, strict + "e", plain).filter(range::has).toList();
    if (given.size() > 1 || (range.has(include) && !given.isEmpty() && !range.has(plain))) {
      throw Code.CONFLICTING_INPUT.refuse(
          "%s gives one end twice, by %s and %s. Keep one.",
          range.path(), given.get(0), given.size() > 1 ? given.get(1) : include);
    }
    if (given.isEmpty()) {
      return null;
    }
    String name = given.get(0);
    return new Bound(
        value(range.required(name), range.pathOf(name)), range.flag(include, !name.equals(strict)));
  }

  private static @Nullable ZoneId zone(Fields range) {
    try {
      return range.has("time_zone") ? ZoneId.of(range.requiredString("time_zone")) : null;
    } catch (DateTimeException unknown) {
      throw Fields.wrong(
          range.pathOf("time_zone"),
          range.required("time_zone"),
          "a zone such as Europe/Paris or +01:00");
    }
  }

  private static Query bool(Fields body) {
    if (!body.flag("adjust_pure_negative", true)) {
      body.unsupported("adjust_pure_negative");
    }
    Query.Bool bool =
        new Query.Bool(
            clauses(body, "must"),
            clauses(body, "filter"),
            clauses(body, "should"),
            clauses(body, "must_not"),
            body.string("minimum_should_match"));
    bool.shouldNeeded();
    if (bool.leaves() > MOST_CLAUSES) {
      throw Code.INVALID_VALUE.refuse(
          "%s has %d clauses, and the cluster takes %d. Use fewer; terms takes many values.",
          body.path(), bool.leaves(), MOST_CLAUSES);
    }
    return boosted(
        bool,
        body,
        "must",
        "filter",
        "should",
        "must_not",
        "minimum_should_match",
        "adjust_pure_negative");
  }

  private static List<Query> clauses(Fields bool, String occurrence) {
    List<Query> clauses = new ArrayList<>();
    for (JsonNode clause : bool.list(occurrence)) {
      clauses.add(read(clause, bool.pathOf(occurrence) + "[" + clauses.size() + "]"));
    }
    return List.copyOf(clauses);
  }

  /** Also refuses all names but these and the ones that every query takes. */
  private static Query boosted(Query query, Fields options, String... own) {
    options.unsupported("_name").allow(Stream.concat(Stream.of(own), Stream.of("boost")).toList());
    float boost = (float) options.number("boost", 1);
    if (boost < 0 || Float.isInfinite(boost)) {
      throw Fields.wrong(options.pathOf("boost"), options.required("boost"), "0 or more");
    }
    return boost == 1 ? query : new Query.Boosted(query, boost);
  }

  private static String onlyName(Collection<String> names, Fields object, String what) {
    if (names.size() != 1) {
      throw Fields.wrong(object.path(), object.node(), "exactly one " + what);
    }
    String name = names.iterator().next();
    if (name.isEmpty()) {
      throw Fields.wrong(object.path(), object.node(), "a name that is not empty");
    }
    return name;
  }

  private static String fieldName(String name, Fields exists) {
    if (name.contains("*")) {
      throw Code.UNSUPPORTED.refuse(
          "%s is a pattern, which is not modelled. Name one field.", exists.pathOf("field"));
    }
    return onlyName(List.of(name), exists, "field");
  }

  /** A JSON value as the cluster holds it until it knows the field's type. */
  static Object value(JsonNode value, String path) {
    if (value.isString()) {
      return value.asString();
    }
    if (value.isBoolean()) {
      return value.asBoolean();
    }
    if (value.isIntegralNumber()) {
      return value.canConvertToLong() ? value.asLong() : value.bigIntegerValue();
    }
    if (value.isNumber()) {
      return Fields.number(value, path);
    }
    throw Fields.wrong(path, value, "a string, a number or a boolean");
  }
}
