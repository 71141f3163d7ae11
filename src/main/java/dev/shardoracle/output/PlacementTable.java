package dev.shardoracle.output;

import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Target;
import dev.shardoracle.routing.diagnosis.Arithmetic;
import dev.shardoracle.routing.diagnosis.Diagnosis;
import dev.shardoracle.routing.diagnosis.Survey;
import dev.shardoracle.routing.diagnosis.Survey.Trait;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of {@code /route}. */
public final class PlacementTable {
  /** Sharing so few among the cores would cost more than writing them. */
  private static final int FEW_ROWS = 256;

  private PlacementTable() {}

  /** Shows only the columns that the survey found a use for; {@code h=} may name any. */
  public static Table<Placement> of(
      DocumentStream documents, Router router, Survey survey, boolean explain) {
    boolean bulk = survey.found(Trait.BULK_ROW);
    boolean observed = survey.found(Trait.OBSERVED_SHARD);
    boolean unplaced = survey.found(Trait.UNPLACED);
    List<Column<Placement>> columns =
        List.of(
            action("line", Document.Action::line).shownIf(bulk),
            action("action", action -> action.verb().label()).shownIf(bulk),
            Column.<Placement>of("index", PlacementTable::index).shownIf(bulk),
            Column.<Placement>of("id", row -> row.document().id())
                .shownIf(survey.found(Trait.ID) || !survey.found(Trait.ROUTING)),
            Column.<Placement>of("routing", row -> row.document().routing())
                .shownIf(survey.found(Trait.ROUTING)),
            Column.of("hash", row -> row instanceof Placement.Placed placed ? placed.hash() : null),
            Column.of(
                "partition",
                row -> row instanceof Placement.Placed placed ? placed.partition() : null),
            Column.<Placement>of(
                    "shard", row -> row instanceof Placement.Placed placed ? placed.shard() : null)
                .keepingNull(),
            observed("observed_shard", (placed, shard) -> shard).shownIf(observed),
            observed("match", (placed, shard) -> shard == placed.shard()).shownIf(observed),
            observed(
                    "mistakes",
                    (placed, shard) ->
                        shard == placed.shard() ? null : Diagnosis.mistakesFor(placed, shard))
                .shownIf(observed),
            reason("code", refusal -> refusal.code().label()).shownIf(unplaced),
            reason("detail", Refusal::detail).shownIf(unplaced),
            Column.<Placement>of(
                    "explain",
                    row -> row instanceof Placement.Placed placed ? Arithmetic.of(placed) : null)
                .shownIf(explain));
    if (survey.size() <= FEW_ROWS) {
      return new Table<>(
          columns,
          consumer -> documents.forEach(document -> consumer.accept(router.place(document))));
    }
    Table.Batches<Placement> rows =
        consumer -> documents.forEachBatch(batch -> consumer.accept(router.place(batch)));
    return new Table<>(columns, rows);
  }

  private static @Nullable String index(Placement row) {
    Document.Action action = row.document().action();
    if (action != null && action.index() != null) {
      return action.index();
    }
    Target target = row.target();
    return target == null ? null : target.name();
  }

  private static Column<Placement> action(String name, Function<Document.Action, Object> cell) {
    return Column.of(
        name, row -> row.document().action() == null ? null : cell.apply(row.document().action()));
  }

  private static Column<Placement> observed(
      String name, BiFunction<Placement.Placed, Integer, @Nullable Object> cell) {
    return Column.of(
        name,
        row -> {
          Integer shard = row.document().observedShard();
          return shard != null && row instanceof Placement.Placed placed
              ? cell.apply(placed, shard)
              : null;
        });
  }

  private static Column<Placement> reason(String name, Function<Refusal, Object> cell) {
    return Column.of(
        name,
        row -> row instanceof Placement.Unplaced unplaced ? cell.apply(unplaced.reason()) : null);
  }
}
