package dev.shardoracle.input.dsl;

import dev.shardoracle.aggregation.Aggregation;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.aggregation.metric.ExtendedStats;
import dev.shardoracle.aggregation.metric.Metric;
import dev.shardoracle.aggregation.metric.ValueCount;
import dev.shardoracle.aggregation.metric.WeightedAvg;
import dev.shardoracle.aggregation.sketch.Cardinality;
import dev.shardoracle.aggregation.sketch.Percentiles;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.ValueFormat;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.dsl.AggregationReader.Unbound;
import dev.shardoracle.refusal.Code;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Reads the metrics and the sketches. */
final class MetricReaders {
  private static final List<Double> DEFAULT_PERCENTS =
      List.of(1.0, 5.0, 25.0, 50.0, 75.0, 95.0, 99.0);

  private MetricReaders() {}

  /** A metric with no options of its own. */
  static Function<Definition, Unbound> plain(Function<Source, Metric> metric) {
    return definition -> unbound(definition.numbers(FieldType.LONG, "format"), metric);
  }

  static Unbound extendedStats(Definition definition) {
    Function<Index, Source> source = definition.numbers(FieldType.LONG, "format", "sigma");
    double sigma = notNegative(definition.options(), "sigma", 2);
    return unbound(source, bound -> new ExtendedStats(bound, sigma));
  }

  static Unbound valueCount(Definition definition) {
    return unbound(definition.source(FieldType.KEYWORD, "format"), ValueCount::new);
  }

  static Unbound weightedAvg(Definition definition) {
    Fields options =
        definition.options().unsupported("value_type").allow("value", "weight", "format");
    Function<Index, Source> value = definition.within("value").numbers(FieldType.LONG);
    Function<Index, Source> weight = definition.within("weight").numbers(FieldType.LONG);
    String pattern = options.string("format");
    return (index, subs) -> {
      Source values = value.apply(index);
      Source weights = weight.apply(index);
      if (pattern != null && !(isPlain(values) && isPlain(weights))) {
        options.unsupported("format");
      }
      return new WeightedAvg(
          values, weights, pattern == null ? ValueFormat.RAW : new ValueFormat.Decimal(pattern));
    };
  }

  static Unbound cardinality(Definition definition) {
    definition.options().unsupported("rehash");
    Function<Index, Source> source =
        definition.source(FieldType.KEYWORD, "precision_threshold", "execution_hint");
    // The hint changes how the hashes are gathered, not what they are.
    definition.choice("execution_hint", "direct", "ordinals");
    long threshold =
        definition
            .options()
            .whole("precision_threshold", 0, Long.MAX_VALUE, Cardinality.DEFAULT_THRESHOLD);
    return unbound(source, bound -> new Cardinality(bound, threshold));
  }

  static Unbound percentiles(Definition definition) {
    Fields options = definition.options().unsupported("hdr");
    Function<Index, Source> source =
        definition.numbers(FieldType.LONG, "format", "percents", "keyed", "tdigest");
    Fields digest = options.has("tdigest") ? options.object("tdigest") : Fields.empty();
    double compression = notNegative(digest.allow("compression"), "compression", 100);
    if (compression > Percentiles.HIGHEST_COMPRESSION) {
      throw Code.UNSUPPORTED.refuse(
          "%s is [%s], and more than %d is not modelled. Lower it.",
          digest.pathOf("compression"), compression, Percentiles.HIGHEST_COMPRESSION);
    }
    List<Double> percents = options.has("percents") ? percents(options) : DEFAULT_PERCENTS;
    boolean keyed = options.flag("keyed", true);
    return unbound(
        source,
        bound -> {
          if (!Double.isFinite(bound.missingNumber())) {
            throw Fields.wrong(
                options.pathOf("missing"), options.required("missing"), "a finite number");
          }
          return new Percentiles(bound, percents, compression, keyed);
        });
  }

  private static List<Double> percents(Fields options) {
    String path = options.pathOf("percents");
    List<Double> percents =
        options.list("percents").stream().map(percent -> Fields.number(percent, path)).toList();
    if (percents.isEmpty()
        || percents.stream().anyMatch(percent -> percent < 0 || percent > 100)
        || Set.copyOf(percents).size() < percents.size()) {
      throw Fields.wrong(path, options.required("percents"), "distinct numbers from 0 to 100");
    }
    return percents;
  }

  private static boolean isPlain(Source source) {
    return source.format() instanceof ValueFormat.Raw;
  }

  private static double notNegative(Fields options, String name, double fallback) {
    double value = options.number(name, fallback);
    if (value < 0) {
      throw Fields.wrong(options.pathOf(name), options.required(name), "0 or more");
    }
    return value;
  }

  private static Unbound unbound(
      Function<Index, Source> source, Function<Source, ? extends Aggregation<?>> aggregation) {
    return (index, subs) -> aggregation.apply(source.apply(index));
  }
}
