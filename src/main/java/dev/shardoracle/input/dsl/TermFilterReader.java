package dev.shardoracle.input.dsl;

import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.bucket.TermFilter;
import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import org.apache.lucene.util.automaton.ByteRunAutomaton;
import org.apache.lucene.util.automaton.RegExp;
import org.apache.lucene.util.automaton.TooComplexToDeterminizeException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the {@code include} and {@code exclude} of terms. */
final class TermFilterReader {
  /** The cluster's default for {@code index.max_regex_length}. */
  private static final int LONGEST_PATTERN = 1000;

  /** An automaton copies whatever a count repeats, so the counts bound its size. */
  private static final int MOST_REPEATS = 1000;

  private static final Pattern REPEAT = Pattern.compile("(\\d+),?}");

  private TermFilterReader() {}

  /** Which keys count. Null if the request has neither option. */
  static @Nullable Function<Source, LongPredicate> read(Fields options) {
    JsonNode include = options.get("include");
    JsonNode exclude = options.get("exclude");
    if (include == null && exclude == null) {
      return null;
    }
    if (include != null
        && exclude != null
        && (include.isObject() || include.getNodeType() != exclude.getNodeType())) {
      throw Code.CONFLICTING_INPUT.refuse(
          "%s and exclude are of different kinds. Give two lists, two regular expressions, or a partition alone.",
          options.pathOf("include"));
    }
    TermFilter included = include == null ? source -> key -> true : filter(options, "include");
    TermFilter excluded = exclude == null ? source -> key -> false : filter(options, "exclude");
    boolean emptyList = include != null && include.isArray() && include.isEmpty();
    return source -> {
      LongPredicate rest = excluded.bind(source).negate();
      // An empty include lets no keyword through, but every number.
      return emptyList && source.kind() != Source.Kind.KEYWORD
          ? rest
          : included.bind(source).and(rest);
    };
  }

  private static TermFilter filter(Fields options, String name) {
    JsonNode value = options.required(name);
    String path = options.pathOf(name);
    if (value.isArray()) {
      return TermFilter.listed(value.valueStream().map(one -> Definition.text(one, path)).toList());
    }
    if (value.isString()) {
      return TermFilter.matching(automaton(value, path));
    }
    if (!value.isObject() || !name.equals("include")) {
      throw Fields.wrong(path, value, "a list of values or a regular expression");
    }
    Fields share = options.object(name).allow("partition", "num_partitions");
    int partitions = share.requiredInteger("num_partitions", 1, Integer.MAX_VALUE);
    return TermFilter.partition(share.requiredInteger("partition", 0, partitions - 1), partitions);
  }

  private static ByteRunAutomaton automaton(JsonNode value, String path) {
    String pattern = value.asString();
    if (pattern.length() > LONGEST_PATTERN) {
      throw Fields.wrong(path, value, "at most " + LONGEST_PATTERN + " characters");
    }
    double repeats =
        REPEAT
            .matcher(pattern)
            .results()
            .mapToDouble(count -> Math.max(1, Double.parseDouble(count.group(1))))
            .reduce(1, (left, right) -> left * right);
    // Lucene 10, under OpenSearch 3, no longer reads a tilde as a complement.
    if (repeats > MOST_REPEATS || pattern.replace("\\~", "").contains("~")) {
      throw Code.UNSUPPORTED.refuse(
          "%s is %s. A bare ~, or repeat counts whose product passes %d, are not modelled. Simplify it.",
          path, Refusal.quote(pattern), MOST_REPEATS);
    }
    try {
      return new ByteRunAutomaton(new RegExp(pattern).toAutomaton());
    } catch (IllegalArgumentException | TooComplexToDeterminizeException unusable) {
      throw Fields.wrong(path, value, "a simple regular expression in Lucene's syntax");
    }
  }
}
