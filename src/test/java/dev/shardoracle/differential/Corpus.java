package dev.shardoracle.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Random data, as a /reduce request gives it and as a node is loaded with it.
 *
 * @param rounds {@code _bulk} actions and sources; the node is refreshed after each round
 * @param request the mappings, and either {@code docs} with a geometry or {@code shards}
 */
public record Corpus(
    List<RandomField> fields, int shards, List<List<ObjectNode>> rounds, ObjectNode request) {

  /** One field of each type, and second ones of the types that matter most. */
  public static List<RandomField> fields(Dice dice) {
    List<RandomField> fields = new ArrayList<>();
    RandomField.TYPES.forEach(type -> fields.add(RandomField.of("a_" + type, type, dice)));
    Stream.of("keyword", "double", "date")
        .forEach(type -> fields.add(RandomField.of("b." + type, type, dice)));
    fields.add(new RandomField("weight", "double", 30, false));
    return fields;
  }

  public static Corpus random(Dice dice) {
    List<RandomField> fields = fields(dice);
    int shards = dice.pick(List.of(1, 2, 3, 3, 4, 5, 7));
    // A large segment makes the node take shortcuts, and sketches lose detail.
    int size =
        dice.oneIn(12)
            ? 1500 * Math.min(3, shards + 1)
            : dice.pick(List.of(3, 12, 40, 40, 150, 150, 600));
    if (dice.oneIn(2)) {
      return routed(dice, fields, shards, size);
    }
    Corpus corpus = segmented(dice, fields, shards, size);
    if (dice.oneIn(4)) {
      // The request and the rounds share their sources.
      corpus.rounds().stream()
          .flatMap(List::stream)
          .filter(line -> !line.has("index"))
          .forEach(source -> dice.maybe(9, source, "_doc_count", () -> dice.between(1, 20)));
    }
    return corpus;
  }

  /** Documents with ids, which both sides route. Each shard has one segment. */
  public static Corpus routed(Dice dice, List<RandomField> fields, int shards, int size) {
    ObjectNode request = Dice.object("mappings", mappings(fields), "number_of_shards", shards);
    ArrayNode docs = request.putArray("docs");
    List<ObjectNode> lines = new ArrayList<>();
    boolean replaces = dice.oneIn(5);
    for (int number = 0; number < size; number++) {
      ObjectNode source = source(dice, fields);
      String id = "d" + (replaces && dice.oneIn(12) ? dice.between(0, number) : number);
      docs.add(Dice.object("id", id, "source", source));
      lines.add(Dice.object("index", Map.of("_id", id)));
      lines.add(source);
    }
    return new Corpus(fields, shards, List.of(lines), request);
  }

  /** Documents put straight into shards and segments, some shards staying empty. */
  public static Corpus segmented(Dice dice, List<RandomField> fields, int shards, int size) {
    ObjectNode request = Dice.object("mappings", mappings(fields));
    ArrayNode entries = request.putArray("shards");
    JsonNode keys = Oracle.shared().get("/route/keys?number_of_shards=" + shards).ok().path("keys");
    List<List<ObjectNode>> rounds = dice.several(1, 4, ArrayList::new);
    for (int shard = 0; shard < shards; shard++) {
      ArrayNode segments = entries.addObject().putArray("segments");
      for (List<ObjectNode> round : dice.oneIn(5) ? List.<List<ObjectNode>>of() : rounds) {
        int most = 1 + 2 * size / shards / rounds.size();
        ArrayNode segment = segments.addArray();
        for (ObjectNode source : dice.several(1, most, () -> source(dice, fields))) {
          segment.add(source);
          round.add(Dice.object("index", Map.of("routing", keys.get(shard).path("routing"))));
          round.add(source);
        }
      }
    }
    return new Corpus(fields, shards, rounds, request);
  }

  public RandomField field(Dice dice, Predicate<RandomField> suits) {
    return dice.pick(fields.stream().filter(suits).toList());
  }

  /** Creates the index, with nothing that would refresh or merge behind our back. */
  void load(Http node, String index) {
    Map<String, Object> settings =
        Map.of(
            "number_of_shards",
            shards,
            "number_of_replicas",
            0,
            "refresh_interval",
            -1,
            "translog.durability",
            "async",
            "merge_on_flush.enabled",
            false);
    node.send("PUT", "/" + index, Map.of("settings", settings, "mappings", request.get("mappings")))
        .ok();
    node.get("/_cluster/health/" + index + "?wait_for_status=green").ok();
    for (List<ObjectNode> round : rounds) {
      if (!round.isEmpty()) {
        String body = round.stream().map(line -> line + "\n").collect(Collectors.joining());
        JsonNode reply =
            node.post("/" + index + "/_bulk?refresh", "application/x-ndjson", body).ok();
        assertThat(reply.path("errors").asBoolean()).as(reply::toString).isFalse();
      }
    }
  }

  private static ObjectNode mappings(List<RandomField> fields) {
    ObjectNode properties = Dice.object();
    fields.forEach(field -> properties.set(field.name(), Dice.object("type", field.type())));
    return Dice.object("properties", properties);
  }

  private static ObjectNode source(Dice dice, List<RandomField> fields) {
    ObjectNode source = Dice.object();
    for (RandomField field : fields) {
      if (!dice.oneIn(6)) {
        boolean many = field.multiValued() && dice.oneIn(3);
        Object value = many ? dice.several(0, 4, () -> field.value(dice)) : field.value(dice);
        source.set(field.name(), Http.JSON.valueToTree(value));
      }
    }
    return source;
  }
}
