package dev.shardoracle.input.dsl;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.aggregation.metric.Metric;
import dev.shardoracle.aggregation.metric.Total;
import dev.shardoracle.aggregation.metric.Totals;
import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Reads a shard's metric results that a request gives directly, in the shape of a trace. */
final class PartialsReader {
  /** Counts pass through doubles, and many of them are added. */
  private static final long HIGHEST_COUNT = 1L << 48;

  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

  private PartialsReader() {}

  static Partials read(Fields byName, Aggregations aggregations) {
    byName.allow(aggregations.members().stream().map(Named::name).toList());
    List<Object> partials = new ArrayList<>();
    for (Named<?> member : aggregations.members()) {
      if (!(member.aggregation() instanceof Metric metric)) {
        throw Code.UNSUPPORTED.refuse(
            "%s cannot stand for %s, a %s: only metrics can be given as partials. Give that shard's documents.",
            byName.path(), Refusal.quote(member.name()), member.aggregation().type());
      }
      partials.add(totals(byName.object(member.name()), metric.sent()));
    }
    return new Partials(partials);
  }

  /** A lone total may also be called {@code value}, as in the answer. */
  private static Totals totals(Fields given, Set<Total> sent) {
    boolean asValue = sent.size() == 1 && given.has("value");
    given.allow(asValue ? List.of("value") : sent.stream().map(Total::label).toList());
    return Totals.of(
        total ->
            sent.contains(total)
                ? number(given, asValue ? "value" : total.label(), total)
                : total.identity());
  }

  private static double number(Fields given, String name, Total total) {
    JsonNode value = given.required(name);
    if (total == Total.COUNT) {
      return (double) Fields.whole(value, given.pathOf(name), 0, HIGHEST_COUNT);
    }
    return value.isString() && NOT_FINITE.contains(value.asString())
        ? Double.parseDouble(value.asString())
        : Fields.number(value, given.pathOf(name));
  }
}
