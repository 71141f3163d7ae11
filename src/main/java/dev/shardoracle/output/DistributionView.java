package dev.shardoracle.output;

import dev.shardoracle.routing.distribution.Distribution;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A distribution as answers show it. */
public final class DistributionView {
  private record Row(int variant, Distribution of, Distribution.Shard shard) {}

  private DistributionView() {}

  /** Its JSON members, in order. Weights appear only if some document has one. */
  public static Map<String, Object> members(Distribution distribution) {
    Map<String, Object> members = new LinkedHashMap<>();
    members.put("total", distribution.total());
    members.put("shards", table(List.of(distribution)));
    members.put("max_over_mean", distribution.maxOverMean());
    if (distribution.weighted()) {
      members.put("total_weight", distribution.totalWeight());
      members.put("weight_max_over_mean", distribution.weightMaxOverMean());
    }
    members.put("heaviest", distribution.heaviest());
    members.put("skew", distribution.skew());
    return members;
  }

  /** A compared distribution, which also says what it was counted under. */
  public static Map<String, Object> compared(Distribution distribution) {
    Map<String, Object> members = new LinkedHashMap<>();
    members.put("geometry", GeometryView.of(distribution.variant().geometry()));
    members.put("ignore_routing", distribution.variant().ignoreRouting());
    members.putAll(members(distribution));
    return members;
  }

  /** A row for each shard of each distribution. Variant 0 is the index itself. */
  public static Table<?> table(List<Distribution> distributions) {
    boolean several = distributions.size() > 1;
    List<Column<Row>> columns =
        List.of(
            Column.<Row>of("variant", Row::variant).shownIf(several),
            Column.<Row>of("number_of_shards", row -> row.of().variant().geometry().shards())
                .shownIf(several),
            Column.of("shard", row -> row.shard().shard()),
            Column.of("docs", row -> row.shard().docs()),
            Column.<Row>of("weight", row -> row.shard().weight())
                .shownIf(distributions.get(0).weighted()));
    return new Table<>(
        columns,
        consumer -> {
          for (int variant = 0; variant < distributions.size(); variant++) {
            for (Distribution.Shard shard : distributions.get(variant).shards()) {
              consumer.accept(new Row(variant, distributions.get(variant), shard));
            }
          }
        });
  }
}
