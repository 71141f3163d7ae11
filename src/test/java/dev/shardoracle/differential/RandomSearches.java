package dev.shardoracle.differential;

import dev.shardoracle.testing.Http;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Random queries, sorts and pages over a corpus, with bounds that fall on its values. */
public record RandomSearches(Dice dice, Corpus corpus) {
  private static final String CONSTANT = "kind";
  private static final List<String> ZONES =
      List.of("+01:00", "-05:30", "Europe/Paris", "America/Sao_Paulo");

  /**
   * Small corpora, so that shards are often empty or missed, some with routing and rewritten ids.
   */
  public static Corpus corpus(Dice dice) {
    List<RandomField> fields = Corpus.fields(dice);
    int shards = dice.pick(List.of(1, 2, 3, 4, 5, 7));
    int size = dice.pick(List.of(3, 8, 8, 20, 20, 60, 300));
    Corpus corpus =
        dice.oneIn(3)
            ? Corpus.segmented(dice, fields, shards, size)
            : Corpus.routed(dice, fields, shards, size);
    corpus
        .request()
        .withObject("/mappings/properties")
        .set(CONSTANT, Dice.object("type", "constant_keyword", "value", "logs"));
    if (corpus.request().has("docs") && dice.oneIn(2)) {
      for (int doc = 0; doc < size; doc++) {
        if (!dice.oneIn(4)) {
          String routing = "r" + dice.between(0, 5);
          corpus.request().withObject("/docs/" + doc).put("routing", routing);
          corpus.rounds().get(0).get(2 * doc).withObject("/index").put("routing", routing);
        }
      }
    }
    return corpus;
  }

  /** {@code modern} allows searches on which OpenSearch 3, which we follow, differs from 2.19. */
  public ObjectNode search(boolean modern) {
    ObjectNode search = Dice.object("size", dice.any(0, 1, 2, 3, 5, 10, 50));
    boolean sorted = !dice.oneIn(5);
    if (!dice.oneIn(5)) {
      search.set(
          "query",
          sorted ? dice.oneIn(8) ? Dice.object("match_all", Map.of()) : query(2) : unscored());
    }
    if (sorted) {
      search.set("sort", Http.JSON.valueToTree(dice.several(1, 3, this::sortKey)));
    }
    dice.maybe(3, search, "from", () -> dice.between(0, 6));
    dice.maybe(3, search, "track_total_hits", () -> dice.any(true, false, false, 1, 3, 10));
    dice.maybe(2, search, "batched_reduce_size", () -> dice.between(2, 4));
    dice.maybe(2, search, "pre_filter_shard_size", () -> dice.any(1, 3, 128));
    dice.maybe(8, search, "routing", () -> dice.any("r0", "r1,r2", "r3,r4,r5", "d1"));
    dice.maybe(
        6,
        search,
        "_source",
        () ->
            dice.any(
                false,
                "a_long",
                List.of("b", "a_*t"),
                Map.of("excludes", List.of("a_*", "b.date"))));
    dice.maybe(3, search, "aggs", this::aggregations);
    // Under an explicit match_all, 3 leaves out the documents that lack a lone sort field.
    if (!modern
        && search.has("query")
        && search.path("sort").size() == 1
        && search.findValue("missing") == null) {
      search.put("track_total_hits", true);
    }
    return search;
  }

  private ObjectNode aggregations() {
    ObjectNode sum = Dice.object("s", Map.of("sum", Map.of("field", "a_double")));
    ObjectNode all = sum.deepCopy();
    dice.maybe(3, all, "f", () -> Dice.object("filter", query(1), "aggs", sum));
    dice.maybe(
        4,
        all,
        "fs",
        () ->
            Map.of(
                "filters",
                Map.of("filters", Map.of("x", query(1), "y", query(0)), "other_bucket", true)));
    dice.maybe(6, all, "g", () -> Dice.object("global", Map.of(), "aggs", sum));
    return all;
  }

  private Object sortKey() {
    if (dice.oneIn(10)) {
      return dice.any(
          "_doc",
          Map.of("_doc", "desc"),
          Map.of("nowhere", Map.of("unmapped_type", dice.any("long", "keyword", "date", "float"))));
    }
    if (dice.oneIn(25) && corpus.request().has("docs")) {
      return Map.of("_id", dice.any("asc", "desc"));
    }
    RandomField field = field();
    ObjectNode options = Dice.object("order", dice.any("asc", "desc"));
    dice.maybe(
        3, options, "missing", () -> dice.oneIn(2) ? dice.any("_first", "_last") : missing(field));
    dice.maybe(8, options, "mode", () -> dice.any("min", "max"));
    return dice.oneIn(6) ? field.name() : Map.of(field.name(), options);
  }

  private Object missing(RandomField field) {
    return field.is("date")
        ? (Object) field.millis(dice)
        : field.is("boolean") ? dice.any(0, 1) : value(field);
  }

  /** A query that needs no sort. */
  private ObjectNode unscored() {
    return switch (dice.between(0, 3)) {
      case 0 -> Dice.object("constant_score", boosted(Dice.object("filter", query(1))));
      case 1 ->
          Dice.object(
              "bool",
              Dice.object(
                  "filter",
                  dice.several(0, 2, () -> query(1)),
                  "must_not",
                  dice.several(0, 2, () -> query(1))));
      default -> {
        ObjectNode leaf = query(0);
        yield leaf.has("term") ? Dice.object("match_all", boosted(Dice.object())) : leaf;
      }
    };
  }

  public ObjectNode query(int depth) {
    if (depth > 0 && dice.oneIn(2)) {
      return dice.oneIn(6)
          ? Dice.object("constant_score", boosted(Dice.object("filter", query(depth - 1))))
          : bool(depth - 1);
    }
    RandomField field = field();
    return switch (dice.between(0, 13)) {
      case 0 -> Dice.object((String) dice.any("match_all", "match_none"), Map.of());
      case 1, 2 ->
          Dice.object(
              "term",
              Map.of(
                  field.name(),
                  dice.oneIn(2) ? value(field) : boosted(Dice.object("value", value(field)))));
      case 3, 4 ->
          Dice.object(
              "terms", boosted(Dice.object(field.name(), dice.several(0, 5, () -> value(field)))));
      case 5 ->
          Dice.object("ids", Map.of("values", dice.several(0, 6, () -> "d" + dice.between(0, 20))));
      case 6 ->
          Dice.object(
              "exists",
              Map.of("field", dice.any(field.name(), field.name(), "b", "nowhere", CONSTANT)));
      case 7 ->
          Dice.object(
              "prefix",
              Map.of(dice.any("a_keyword", "b.keyword"), dice.any("k", "k1", "", "1", "é", "z")));
      case 8 -> folding();
      default -> range(field);
    };
  }

  /** Queries on a constant or an unmapped field. */
  private ObjectNode folding() {
    String field = (String) dice.any(CONSTANT, CONSTANT, "nowhere");
    Object value = dice.any("logs", "metrics", "lo", "l*s");
    return switch (dice.between(0, 3)) {
      case 0 -> Dice.object("term", Map.of(field, value));
      case 1 -> Dice.object("terms", Map.of(field, List.of(value, "x")));
      case 2 -> Dice.object("prefix", Map.of(field, value));
      default ->
          Dice.object("range", Map.of(field, Map.of(dice.any("gt", "gte", "lt", "lte"), value)));
    };
  }

  private ObjectNode bool(int depth) {
    ObjectNode bool = Dice.object();
    for (String occurrence : List.of("must", "filter", "should", "must_not")) {
      dice.maybe(
          occurrence.equals("should") ? 2 : 3,
          bool,
          occurrence,
          () -> dice.several(1, occurrence.equals("should") ? 4 : 2, () -> query(depth)));
    }
    dice.maybe(
        4,
        bool,
        "minimum_should_match",
        () -> dice.any(0, 1, 2, 2, -1, "50%", "-34%", "1<-1 3<50%", 5));
    return Dice.object("bool", boosted(bool));
  }

  private ObjectNode range(RandomField field) {
    ObjectNode range = Dice.object();
    if (!dice.oneIn(3)) {
      range.set((String) dice.any("gt", "gte"), Http.JSON.valueToTree(value(field)));
    }
    dice.maybe(2, range, (String) dice.any("lt", "lte"), () -> value(field));
    if (field.is("date")) {
      dice.maybe(5, range, "time_zone", () -> dice.pick(ZONES));
      dice.maybe(10, range, "format", () -> "yyyy-MM-dd||epoch_millis||date_optional_time");
    }
    return Dice.object("range", Map.of(field.name(), boosted(range)));
  }

  private ObjectNode boosted(ObjectNode options) {
    dice.maybe(10, options, "boost", () -> dice.any(2, 0.5, 1));
    return options;
  }

  /** Dates are where shards are skipped, so they come up most. */
  private RandomField field() {
    boolean date = dice.oneIn(3);
    return corpus.field(dice, field -> !date || field.is("date"));
  }

  /** Mostly a value that some document has, now and then in another spelling. */
  private Object value(RandomField field) {
    List<JsonNode> present =
        corpus.rounds().stream()
            .flatMap(List::stream)
            .map(line -> line.path(field.name()))
            .filter(JsonNode::isValueNode)
            .toList();
    JsonNode value =
        present.isEmpty() || dice.oneIn(4)
            ? Http.JSON.valueToTree(field.value(dice))
            : dice.pick(present);
    if (!dice.oneIn(3)) {
      return value;
    }
    String text = value.asString();
    if (field.is("date")) {
      // Ten negative digits are an impossible year, which a node overlooks in a clause it folds
      // away.
      long millis = Instant.parse(text).toEpochMilli();
      return dice.any(
          text.substring(0, 10),
          text.substring(0, 13),
          text.substring(0, 7),
          Long.toString(millis).matches("-\\d{10}") ? text : (Object) millis,
          text + "||" + dice.any("/d", "/h", "-1h", "+1d/w", "/M"));
    }
    return field.isNumber() && dice.oneIn(2)
        ? value.asDouble() + (double) dice.any(0.5, -0.5, 0.0)
        : text;
  }
}
