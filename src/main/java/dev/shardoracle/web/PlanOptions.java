package dev.shardoracle.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.resize.InPlaceSplit;
import dev.shardoracle.resize.Outcome;
import dev.shardoracle.resize.ResizeRules;
import dev.shardoracle.resize.Runbook;
import dev.shardoracle.resize.SourceSettings;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.IndexName;
import dev.shardoracle.routing.Target;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads what a plan is asked for. */
record PlanOptions(Fields fields) {
  private static final Pattern TIMEOUT = Pattern.compile("[1-9][0-9]{0,4}[smhd]");

  /** The cluster's filter reads a comma as a list and a star as a pattern, and trims blanks. */
  private static final Pattern ONE_NODE = Pattern.compile("(?! )[^,*\\p{Cntrl}]{1,255}(?<! )");

  /** The questions that the endpoint answers, each with the names that ask it. */
  enum Question {
    RESIZE("target_shards", "target_routing_shards"),
    IN_PLACE("shard", "children", "splits"),
    FUTURE("future_shards"),
    OPTIONS;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    Question(String... names) {
      this.names = List.of(names);
    }
  }

  Question question() {
    Map<Question, String> asked = new EnumMap<>(Question.class);
    for (Question question : Question.values()) {
      question.names.stream()
          .filter(fields::has)
          .findFirst()
          .ifPresent(name -> asked.put(question, name));
    }
    if (asked.size() > 1) {
      throw Code.CONFLICTING_INPUT.refuse(
          "%s ask for different plans. Give one of them.", String.join(" and ", asked.values()));
    }
    return asked.isEmpty() ? Question.OPTIONS : asked.keySet().iterator().next();
  }

  /** An index above the default cap shows that its nodes have raised it at least that far. */
  ResizeRules rules(Geometry source, Budget budget) {
    int most =
        fields.integer("max_number_of_shards", 1, Integer.MAX_VALUE, Geometry.DEFAULT_MOST_SHARDS);
    if (fields.has("max_number_of_shards")) {
      budget.require(Limit.SHARDS, most, "shards (max_number_of_shards)");
    }
    return new ResizeRules(Math.max(most, source.shards()));
  }

  SortedSet<Integer> futureShards(Budget budget) {
    SortedSet<Integer> counts = new TreeSet<>();
    for (String listed : fields.strings("future_shards")) {
      for (String count : listed.split(",", -1)) {
        counts.add(
            (int)
                Fields.whole(
                    fields.node().stringNode(count),
                    "future_shards",
                    1,
                    budget.limit(Limit.SHARDS)));
      }
    }
    if (counts.isEmpty()) {
      throw Code.MISSING_VALUE.refuse("future_shards is empty. Give counts, such as [6, 12].");
    }
    return counts;
  }

  /** The index after the in-place splits that the request lists as already made. */
  Geometry afterEarlierSplits(Geometry given, Budget budget) {
    Geometry geometry = given;
    List<JsonNode> splits = fields.list("splits");
    for (int index = 0; index < splits.size(); index++) {
      budget.checkTime();
      String path = "splits[" + index + "]";
      Fields split = Fields.of(splits.get(index), path).allow("shard", "children");
      Outcome outcome = new PlanOptions(split).inPlace(geometry, budget);
      if (outcome instanceof Outcome.Refused refused) {
        throw Code.INVALID_VALUE.refuse(
            "%s: %s List only splits that were made.", path, refused.reason());
      }
      geometry = ((Outcome.Allowed) outcome).target();
    }
    return geometry;
  }

  Outcome inPlace(Geometry source, Budget budget) {
    return InPlaceSplit.of(
        source,
        fields.requiredInteger("shard", 0, Integer.MAX_VALUE),
        fields.requiredInteger("children", 2, Integer.MAX_VALUE),
        budget);
  }

  SourceSettings settings(Target source) {
    return new SourceSettings(source.settings(), fields.integer("number_of_replicas", 0, 1_000));
  }

  /** {@code standardNode} is asked only for a shrink whose request names no node. */
  Runbook.Choices choices(Target index, int shards, Supplier<@Nullable String> standardNode) {
    String known = fields.string("source_index", requireNonNullElse(index.name(), ""));
    boolean named = fields.has("source_index") || index.name() != null;
    // The steps go to the index itself, since an alias cannot be resized.
    boolean isAlias =
        index.via() != null && index.via().name().equals(known) && index.name() != null;
    String source =
        IndexName.checked(
            "source_index", isAlias ? requireNonNull(index.name()) : named ? known : "source");
    String target =
        IndexName.checked(
            "target_index",
            fields.string("target_index", named ? source + "-" + shards : "target"));
    if (source.equals(target)) {
      throw Code.CONFLICTING_INPUT.refuse(
          "source_index and target_index are both %s. A resize makes a new index; give it another name.",
          Refusal.quote(source));
    }
    String node =
        fields.has("node")
            ? matching(
                "node", ONE_NODE, "one node's name, without a comma, a star or blanks around it")
            : null;
    String timeout =
        fields.has("timeout")
            ? matching("timeout", TIMEOUT, "a time such as 90s, 30m or 12h")
            : "1h";
    return new Runbook.Choices(source, target, node == null ? standardNode : () -> node, timeout);
  }

  private String matching(String name, Pattern pattern, String wanted) {
    String value = fields.requiredString(name);
    if (!pattern.matcher(value).matches()) {
      throw Fields.wrong(name, fields.required(name), wanted);
    }
    return value;
  }
}
