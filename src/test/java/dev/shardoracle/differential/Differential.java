package dev.shardoracle.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.Oracle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Sends random searches to a live node and to /reduce, and demands the same answer to the last bit.
 * System properties: {@code differential.seed} and {@code differential.count}. Each mismatch is
 * saved under target/mismatches as a line that vectors/aggregation-regressions.jsonl can take.
 */
public final class Differential {
  /** Members of our request that the node takes in its query string. */
  private static final List<String> IN_THE_QUERY =
      List.of("batched_reduce_size", "pre_filter_shard_size", "routing");

  private static final int SEARCHES_A_SETTING = 20;

  /** Gaps inside gaps can make an answer whose tree would not fit in the heap of a test. */
  private static final int LONGEST_ANSWER = 16 << 20;

  private final Http node = LiveNode.shared();
  private final long seed = Long.getLong("differential.seed", 1);
  private final List<String> mismatches = new ArrayList<>();
  private final Map<String, Integer> outcomes = new TreeMap<>();
  private final Function<JsonNode, JsonNode> compared;

  /** {@code compared} picks, from either side's answer, the part that must be equal. */
  public Differential(Function<JsonNode, JsonNode> compared) {
    this.compared = compared;
  }

  /** The aggregations, the total, {@code _shards} and the number of phases. */
  public static ObjectNode totals(JsonNode answer) {
    return Dice.object(
        "aggregations", answer.get("aggregations"),
        "total_hits", answer.at("/hits/total/value").asLong(-1),
        "num_reduce_phases", answer.path("num_reduce_phases").asInt(1),
        "_shards", answer.get("_shards"));
  }

  /** Runs {@code count} searches, or as many as the property says, three settings to a corpus. */
  public void run(
      int count, Function<Dice, Corpus> corpora, BiFunction<Dice, Corpus, ObjectNode> searches) {
    int wanted = Integer.getInteger("differential.count", count);
    Dice dice = new Dice(seed);
    // Slices are dealt as OpenSearch 3 deals them.
    boolean sliced = LiveNode.isAtLeast(3, 0);
    for (int done = 0; done < wanted; ) {
      Corpus corpus = corpora.apply(dice);
      String index = LiveNode.freshName();
      try {
        corpus.load(node, index);
        for (int slices :
            List.of(0, sliced ? dice.between(1, 4) : 0, sliced && dice.oneIn(2) ? 2 : 0)) {
          setSlices(index, slices);
          for (int search = 0; search < SEARCHES_A_SETTING && done < wanted; search++) {
            compare(index, corpus, searches.apply(dice, corpus), slices, done++);
          }
        }
      } finally {
        node.send("DELETE", "/" + index, null);
      }
    }
    System.out.println("Differential seed " + seed + ": " + outcomes);
    assertThat(mismatches).as("seed %d", seed).isEmpty();
    assertThat(outcomes.getOrDefault("equal", 0))
        .as("seed %d: %s", seed, outcomes)
        .isGreaterThan(wanted * 8 / 10);
  }

  private void setSlices(String index, int slices) {
    Map<String, Object> settings =
        Map.of(
            "index.search.concurrent_segment_search.mode",
            slices == 0 ? "none" : "all",
            "index.search.concurrent.max_slice_count",
            Math.max(1, slices));
    node.send("PUT", "/" + index + "/_settings", settings).ok();
  }

  private void compare(String index, Corpus corpus, ObjectNode search, int slices, int number) {
    ObjectNode body = search.deepCopy();
    StringBuilder path =
        new StringBuilder(
            "/" + index + "/_search?request_cache=false&max_concurrent_shard_requests=1");
    for (String name : IN_THE_QUERY) {
      if (body.has(name)) {
        path.append('&').append(name).append('=').append(Http.encode(body.remove(name).asString()));
      }
    }
    Http.Reply theirs = node.post(path + "&allow_partial_search_results=false", body);
    ObjectNode request = search.deepCopy();
    if (slices > 0) {
      request.put("max_slice_count", slices);
    }
    request.setAll(corpus.request());
    Http.Reply ours = Oracle.shared().post("/reduce", request);
    String problem = problem(theirs, ours);
    if (problem != null) {
      outcomes.merge("mismatch", 1, Integer::sum);
      mismatches.add(String.format("%n#%d, %d slices, %s%n%s", number, slices, problem, search));
      save(number, request, theirs);
    }
  }

  private String problem(Http.Reply theirs, Http.Reply ours) {
    String outcome;
    if (theirs.text().length() > LONGEST_ANSWER && ours.status() < 500) {
      outcome = "too large to compare";
    } else if (theirs.status() == 200 && ours.status() == 200) {
      String difference =
          difference("", compared.apply(theirs.json()), compared.apply(ours.json()));
      if (difference != null) {
        return difference;
      }
      outcome = "equal";
    } else if (theirs.status() != 200 && ours.status() / 100 == 4) {
      outcome = "both refuse";
    } else if (ours.json().path("code").asString("").equals("unsupported")) {
      outcome = "unsupported";
    } else {
      return String.format("the node says %.300s, we say %.300s", theirs.text(), ours.text());
    }
    outcomes.merge(outcome, 1, Integer::sum);
    return null;
  }

  /** The first place where two trees differ, or null. Doubles are equal only if their bits are. */
  public static String difference(String path, JsonNode expected, JsonNode actual) {
    if (expected.equals(actual)) {
      return null;
    }
    if (expected.isObject()
        && Set.copyOf(expected.propertyNames()).equals(Set.copyOf(actual.propertyNames()))) {
      for (String name : expected.propertyNames()) {
        if (!expected.get(name).equals(actual.path(name))) {
          return difference(path + "/" + name, expected.get(name), actual.path(name));
        }
      }
    }
    for (int at = 0; expected.isArray() && at < expected.size(); at++) {
      if (!expected.get(at).equals(actual.path(at))) {
        return difference(path + "/" + at, expected.get(at), actual.path(at));
      }
    }
    return String.format("at %s expected %.300s, got %.300s", path, expected, actual);
  }

  private void save(int number, ObjectNode request, Http.Reply theirs) {
    ObjectNode vector = Dice.object("kind", "regression", "request", request);
    if (theirs.status() == 200) {
      vector.setAll((ObjectNode) compared.apply(theirs.json()));
    }
    try {
      Path folder = Files.createDirectories(Path.of("target", "mismatches"));
      Files.writeString(folder.resolve(seed + "-" + number + ".json"), vector + "\n");
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
