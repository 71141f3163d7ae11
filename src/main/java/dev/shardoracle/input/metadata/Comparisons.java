package dev.shardoracle.input.metadata;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.distribution.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads {@code compare}: other geometries, each as a change to the request's own. */
public final class Comparisons {
  private static final List<String> NAMES =
      Stream.concat(NamedGeometry.NAMES.stream(), Stream.of("ignore_routing")).toList();

  private Comparisons() {}

  public static List<Variant> read(Fields options, Targets targets) {
    List<Variant> variants = new ArrayList<>();
    for (JsonNode entry : options.list("compare")) {
      if (entry.isObject()) {
        variants.add(variant(entry, variants.size(), targets));
      } else {
        for (String count : Fields.string(entry, "compare").split(",", -1)) {
          variants.add(
              variant(
                  options.node().objectNode().put("number_of_shards", count),
                  variants.size(),
                  targets));
        }
      }
    }
    return variants;
  }

  private static Variant variant(JsonNode entry, int position, Targets targets) {
    Fields changes = Fields.of(entry, "compare[" + position + "]").allow(NAMES);
    NamedGeometry changed = NamedGeometry.read(changes);
    boolean ignoreRouting = changes.flag("ignore_routing");
    Geometry own = targets.standard().geometry();
    if (ignoreRouting && requireNonNullElse(changed.partitionSize(), 1) > 1) {
      throw Code.CONFLICTING_INPUT.refuse(
          "%s has both ignore_routing and a routing_partition_size, which requires routing. Remove one.",
          changes.path());
    }
    if (changed.equals(NamedGeometry.NONE) && !(ignoreRouting && own.partitioned())) {
      return new Variant(own, ignoreRouting);
    }
    try {
      NamedGeometry unpartitioned =
          new NamedGeometry(null, null, ignoreRouting ? 1 : null, null, null);
      return new Variant(
          changed.over(unpartitioned).over(targets.chosenCounts()).geometry(), ignoreRouting);
    } catch (Refusal refusal) {
      throw refusal.at(changes.path());
    }
  }
}
