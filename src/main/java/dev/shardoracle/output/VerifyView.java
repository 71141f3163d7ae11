package dev.shardoracle.output;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.cluster.Findings;
import dev.shardoracle.cluster.Verification;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.diagnosis.Diagnosis;
import dev.shardoracle.routing.diagnosis.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tables of what the cluster said. */
public final class VerifyView {
  /** The reconciliation table leaves out the arithmetic, and any shard observed elsewhere. */
  private static final Set<String> HIDDEN = Set.of("hash", "partition");

  private static final Set<String> REPLACED =
      Set.of("observed_shard", "match", "mistakes", "explain");

  private record Finding(
      String kind, String id, @Nullable String routing, int shard, @Nullable Integer expected) {}

  private VerifyView() {}

  /** The columns of {@code /route}, with the cluster's shard after ours. */
  public static Table<Verification.Row> rows(
      Verification verification, Table<Placement> placements) {
    List<Column<Verification.Row>> columns = new ArrayList<>();
    for (Column<Placement> column : placements.columns()) {
      if (!REPLACED.contains(column.name())) {
        columns.add(
            new Column<>(
                column.name(),
                row -> column.cell().apply(row.placement()),
                column.shown() && !HIDDEN.contains(column.name()),
                column.keepsNull()));
      }
      if (column.name().equals("shard")) {
        columns.add(Column.of("cluster_shard", Verification.Row::clusterShard));
        columns.add(Column.of("match", Verification.Row::match));
        columns.add(
            Column.<Verification.Row>of("mistakes", VerifyView::mistakes)
                .shownIf(verification.report().mismatches() > 0));
      }
    }
    return new Table<>(columns, verification::forEachRow);
  }

  private static @Nullable List<Mistake> mistakes(Verification.Row row) {
    return Boolean.FALSE.equals(row.match()) && row.placement() instanceof Placement.Placed placed
        ? Diagnosis.mistakesFor(placed, requireNonNull(row.clusterShard()))
        : null;
  }

  /** A row for each misplaced document and each copy of a duplicate; none for a sound index. */
  public static Table<?> findings(Findings findings, Warnings warnings) {
    if (Math.max(findings.misplacedTotal(), findings.duplicatesTotal()) > Findings.MOST_LISTED) {
      warnings.add(
          "findings_cut",
          "There are %d misplaced documents and %d duplicate ids, and at most %d of each are listed.",
          findings.misplacedTotal(),
          findings.duplicatesTotal(),
          Findings.MOST_LISTED);
    }
    List<Finding> rows = new ArrayList<>();
    for (Findings.Misplaced one : findings.misplaced()) {
      rows.add(new Finding("misplaced", one.id(), one.routing(), one.shard(), one.expectedShard()));
    }
    for (Findings.Duplicate one : findings.duplicates()) {
      one.copies()
          .forEach(
              copy ->
                  rows.add(new Finding("duplicate", one.id(), copy.routing(), copy.shard(), null)));
    }
    return Table.of(
        List.of(
            Column.of("finding", Finding::kind),
            Column.of("id", Finding::id),
            Column.of("routing", Finding::routing),
            Column.of("shard", Finding::shard),
            Column.of("expected_shard", Finding::expected)),
        rows);
  }
}
