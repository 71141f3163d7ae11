package dev.shardoracle.output;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.resize.Alternatives;
import dev.shardoracle.resize.Headroom;
import dev.shardoracle.resize.Impact;
import dev.shardoracle.resize.Operation;
import dev.shardoracle.resize.Outcome;
import dev.shardoracle.resize.Resize;
import dev.shardoracle.resize.Runbook;
import dev.shardoracle.resize.Step;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.distribution.Distribution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The parts of a plan, as answers show them. */
public final class PlanView {
  /** One resize of several. */
  public record Hop(
      Operation operation, int numberOfShards, int targetShards, int numberOfRoutingShards) {}

  /** {@code route} and {@code steps} are absent if only a reindex will do. */
  public record Ways(
      List<Integer> nearest,
      boolean reindexOnly,
      @Nullable List<Hop> route,
      @Nullable List<Step> steps,
      String summary) {}

  private PlanView() {}

  /** Which shard feeds which, with the documents on either side if there are any. */
  public static Table<Integer> shards(Outcome.Allowed change, @Nullable Impact impact) {
    List<Column<Integer>> columns = new ArrayList<>();
    columns.add(Column.of("shard", shard -> shard));
    columns.add(Column.of("target_shards", change::targetsOf));
    if (impact != null) {
      addAmounts(columns, "docs", Distribution.Shard::docs, change, impact);
      if (impact.before().weighted()) {
        addAmounts(columns, "weight", Distribution.Shard::weight, change, impact);
      }
    }
    return new Table<>(
        columns, consumer -> Arrays.stream(change.source().shardIds()).forEach(consumer::accept));
  }

  private static void addAmounts(
      List<Column<Integer>> columns,
      String name,
      Function<Distribution.Shard, Object> amount,
      Outcome.Allowed change,
      Impact impact) {
    Map<Integer, Distribution.Shard> before = byId(impact.before());
    Map<Integer, Distribution.Shard> after = byId(impact.after());
    columns.add(Column.of(name, shard -> amount.apply(requireNonNull(before.get(shard)))));
    columns.add(
        Column.of(
            "target_" + name,
            shard -> change.targetsOf(shard).stream().map(after::get).map(amount).toList()));
  }

  static Map<Integer, Distribution.Shard> byId(Distribution distribution) {
    return distribution.shards().stream()
        .collect(Collectors.toMap(Distribution.Shard::shard, shard -> shard));
  }

  /** The rows of {@code /route}, each with its shard in the target too. */
  public static Table<Placement> documents(Table<Placement> placements, Geometry target) {
    List<Column<Placement>> columns = new ArrayList<>(placements.columns());
    columns.add(
        placements.names().indexOf("shard") + 1,
        Column.<Placement>of(
                "target_shard",
                row ->
                    row instanceof Placement.Placed placed ? target.shardOf(placed.hash()) : null)
            .keepingNull());
    return new Table<>(columns, placements.rows());
  }

  public static Table<Resize> options(List<Resize> resizes) {
    return Table.of(
        List.of(
            Column.of("target_shards", resize -> resize.target().shards()),
            Column.of("operation", Resize::operation),
            Column.of("number_of_routing_shards", resize -> resize.target().routingShards())),
        resizes);
  }

  public static Table<Map.Entry<Integer, List<Resize>>> future(Headroom headroom) {
    return Table.of(
        List.of(
            Column.of("target_shards", Map.Entry::getKey),
            Column.of("number_of_routing_shards", entry -> headroom.advised().routingShards()),
            Column.of("reachable", entry -> !entry.getValue().isEmpty()),
            Column.of(
                "through",
                entry ->
                    entry.getValue().stream().map(resize -> resize.target().shards()).toList())),
        headroom.routes().entrySet());
  }

  public static Ways ways(Alternatives alternatives, @Nullable Runbook runbook) {
    List<Hop> hops = alternatives.route().stream().map(PlanView::hop).toList();
    String way =
        hops.isEmpty()
            ? "No series of resizes reaches this count; only a reindex will do."
            : hops.stream()
                .map(hop -> hop.operation().label() + " to " + hop.targetShards())
                .collect(
                    Collectors.joining(
                        ", then ",
                        "To reach this count, ",
                        ". For that script, add follow_route to format=curl."));
    return new Ways(
        alternatives.nearest(),
        hops.isEmpty(),
        hops.isEmpty() ? null : hops,
        runbook == null ? null : runbook.steps(),
        "Nearest valid counts: "
            + TextTable.plain(alternatives.nearest()).replace(",", " and ")
            + ". "
            + way);
  }

  /** A refusal as a table's one row. */
  public static Table<String> refusal(String reason, String advice) {
    return Table.of(
        List.of(
            Column.of("valid", row -> false),
            Column.of("reason", row -> row),
            Column.of("alternatives", row -> advice)),
        List.of(reason));
  }

  private static Hop hop(Resize resize) {
    return new Hop(
        resize.operation(),
        resize.source().shards(),
        resize.target().shards(),
        resize.target().routingShards());
  }
}
