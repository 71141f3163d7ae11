package dev.shardoracle.input.dsl;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.metric.Avg;
import dev.shardoracle.aggregation.metric.Extreme;
import dev.shardoracle.aggregation.metric.Stats;
import dev.shardoracle.aggregation.metric.Sum;
import dev.shardoracle.index.Index;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a request's {@code aggs}. To add an aggregation, register its reader in {@link #KINDS}. */
final class AggregationReader {
  /** An aggregation that is read, but waits for the index: its mapping may be dynamic. */
  interface Unbound {
    Aggregation<?> bind(Index index, Aggregations subs);
  }

  private record Kind(Function<Definition, Unbound> reader, boolean takesSubs) {}

  private static final Map<String, Kind> KINDS =
      Map.ofEntries(
          metric("sum", MetricReaders.plain(Sum::new)),
          metric("avg", MetricReaders.plain(Avg::new)),
          metric("min", MetricReaders.plain(Extreme::min)),
          metric("max", MetricReaders.plain(Extreme::max)),
          metric("stats", MetricReaders.plain(Stats::new)),
          metric("extended_stats", MetricReaders::extendedStats),
          metric("value_count", MetricReaders::valueCount),
          metric("weighted_avg", MetricReaders::weightedAvg),
          metric("cardinality", MetricReaders::cardinality),
          metric("percentiles", MetricReaders::percentiles),
          bucket("terms", TermsReader::read),
          bucket("histogram", HistogramReaders::numbers),
          bucket("date_histogram", HistogramReaders::dates),
          bucket("range", FixedBucketReaders::range),
          bucket("date_range", FixedBucketReaders::dateRange),
          bucket("filter", FixedBucketReaders::filter),
          bucket("filters", FixedBucketReaders::filters),
          bucket("missing", FixedBucketReaders::missing),
          bucket("global", FixedBucketReaders::global));

  private static final Pattern NOT_MODELLED =
      Pattern.compile(
          "adjacency_matrix|auto_date_histogram|children|composite|diversified_sampler|geo\\w+|ip_range"
              + "|matrix_stats|median_absolute_deviation|multi_terms|nested|parent|percentile_ranks"
              + "|rare_terms|reverse_nested|sampler|scripted_metric|significant_(terms|text)|top_hits"
              + "|variable_width_histogram|(avg|sum|min|max|stats|extended_stats|percentiles)_bucket"
              + "|bucket_(script|selector|sort)|cumulative_sum|derivative|moving_(avg|fn)|serial_diff");

  private static final Pattern NAME = Pattern.compile("[^\\[\\]>]+");
  private static final Set<String> BESIDE_THE_TYPE = Set.of("aggs", "aggregations", "meta");

  private final Set<String> fields;
  private final Budget budget;

  /** Adds the names of the fields that the aggregations read to {@code fields}. */
  AggregationReader(Set<String> fields, Budget budget) {
    this.fields = fields;
    this.budget = budget;
  }

  /** The aggregations inside a request or a bucket aggregation, {@code depth} levels down. */
  Function<Index, Aggregations> read(Fields parent, int depth) {
    if (parent.has("aggs") && parent.has("aggregations")) {
      throw Code.CONFLICTING_INPUT.refuse(
          "%s and aggregations are the same thing. Give one.", parent.pathOf("aggs"));
    }
    String member = parent.has("aggs") ? "aggs" : "aggregations";
    if (!parent.has(member)) {
      return index -> Aggregations.NONE;
    }
    budget.require(Limit.NESTING, depth + 1L, "levels of aggregations");
    Fields siblings = parent.object(member);
    List<Function<Index, Named<?>>> members = new ArrayList<>();
    for (String name : siblings.names()) {
      if (!NAME.matcher(name).matches()) {
        throw Code.INVALID_VALUE.refuse(
            "%s has an aggregation named %s. Give a name that is not empty and has no [, ] or >.",
            siblings.path(), Refusal.quote(name));
      }
      if (depth > 0 && Set.of("key", "doc_count").contains(name)) {
        throw Code.UNSUPPORTED.refuse(
            "%s has the name of its bucket's own member, so the cluster's answer would repeat a JSON key. Rename it.",
            siblings.pathOf(name));
      }
      members.add(one(name, members.size(), siblings.object(name), depth));
    }
    return index ->
        new Aggregations(members.stream().<Named<?>>map(one -> one.apply(index)).toList());
  }

  private Function<Index, Named<?>> one(String name, int position, Fields outer, int depth) {
    String type = typeOf(outer);
    Kind kind = requireNonNull(KINDS.get(type));
    Definition definition = new Definition(type, outer.object(type), depth, fields);
    Unbound unbound = kind.reader().apply(definition);
    Function<Index, Aggregations> subs = read(outer, depth + 1);
    Object meta =
        outer.has("meta") ? Json.MAPPER.convertValue(outer.object("meta").node(), Map.class) : null;
    return index -> {
      Aggregations inside = subs.apply(index);
      if (!kind.takesSubs() && !inside.isEmpty()) {
        throw Code.INVALID_VALUE.refuse(
            "%s is a metric, %s, and cannot hold aggregations. Put them beside it.",
            outer.path(), type);
      }
      try {
        return new Named<>(name, position, unbound.bind(index, inside), meta);
      } catch (Refusal refusal) {
        throw refusal.detail().startsWith(outer.path()) ? refusal : refusal.at(outer.pathOf(type));
      }
    };
  }

  private static String typeOf(Fields outer) {
    List<String> types =
        outer.names().stream().filter(name -> !BESIDE_THE_TYPE.contains(name)).toList();
    for (String type : types) {
      if (NOT_MODELLED.matcher(type).matches()) {
        throw Code.UNSUPPORTED.refuse(
            "%s: the %s aggregation is not modelled. These are: %s.",
            outer.path(), Refusal.quote(type), String.join(", ", new TreeSet<>(KINDS.keySet())));
      }
      if (!KINDS.containsKey(type)) {
        Set<String> known = new TreeSet<>(KINDS.keySet());
        known.addAll(BESIDE_THE_TYPE);
        throw Names.unknown("aggregation", type, known).at(outer.path());
      }
    }
    if (types.size() != 1) {
      throw Code.INVALID_VALUE.refuse(
          "%s has the aggregation types %s. Give exactly one, such as avg or terms.",
          outer.path(), types);
    }
    return types.get(0);
  }

  private static Map.Entry<String, Kind> metric(String type, Function<Definition, Unbound> reader) {
    return Map.entry(type, new Kind(reader, false));
  }

  private static Map.Entry<String, Kind> bucket(String type, Function<Definition, Unbound> reader) {
    return Map.entry(type, new Kind(reader, true));
  }
}
