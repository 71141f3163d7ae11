package dev.shardoracle.web;

import dev.shardoracle.laws.Checker;
import dev.shardoracle.laws.Finding;
import dev.shardoracle.laws.Gap;
import dev.shardoracle.laws.Law;
import dev.shardoracle.output.Answer;
import dev.shardoracle.output.Column;
import dev.shardoracle.output.Table;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Whether a search's merges obey their laws, on the user's own data. */
@RestController
final class CheckController implements Endpoint.Source {
  private static final Endpoint CHECK =
      new Endpoint(
          "/reduce/check",
          "Whether the merges obey their laws",
          "Takes the request of /reduce, and tries on its data the laws identity, all_empty, associativity, commutativity and, with a query, rewrite. Where two answers differ, it says whether that is rounding, a sketch's drift or breakage, and shrinks the case to two small requests that /reduce replays. The example plants a fault to be caught.",
          Endpoint.TABLES,
          ReduceInput.parameters(),
          "Laws",
          "",
          """
          {"shards": [[10], [20, 30]], "aggs": {"a": {"avg": {"field": "value"}}}, "fault": "nan_when_empty"}""");

  private final Calls calls;

  /** One law in the answer. */
  record Verdict(
      String law,
      String verdict,
      String statement,
      int cases,
      boolean exhaustive,
      @Nullable Long seed,
      String tried,
      @Nullable String cause,
      @Nullable Map<String, @Nullable Object> difference,
      @Nullable Requests counterexample) {}

  /** The two sides of a counterexample. */
  record Requests(Map<String, Object> left, Map<String, Object> right, boolean possibleOnCluster) {}

  CheckController(Calls calls) {
    this.calls = calls;
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(CHECK);
  }

  @PostMapping("/reduce/check")
  void check(HttpServletRequest request, HttpServletResponse response) throws IOException {
    calls.serve(CHECK, request, response, CheckController::answer);
  }

  private static Answer answer(Call call) {
    ReduceInput input = ReduceInput.read(call, true);
    Checker.Subject subject =
        new Checker.Subject(
            input.data().index(), input.request(), input.decorator(), call.budget());
    List<Finding> findings = new ArrayList<>(Checker.mergeLaws(subject));
    if (call.options().has("query")) {
      findings.add(Checker.rewriteLaw(subject, input.data().stored()));
    }
    ReplayPrinter printer = new ReplayPrinter(call.options(), input.data(), input.fields());
    List<Verdict> verdicts = findings.stream().map(finding -> verdict(finding, printer)).toList();
    return input.describe(new Answer().put("laws", verdicts).table(table(verdicts)));
  }

  private static Verdict verdict(Finding finding, ReplayPrinter printer) {
    Gap gap = finding.gap();
    Map<String, @Nullable Object> difference = new LinkedHashMap<>();
    difference.put("path", gap.path());
    difference.put("left", gap.left());
    difference.put("right", gap.right());
    Finding.Counterexample found = finding.counterexample();
    boolean ownPage = finding.law() != Law.REWRITE;
    return new Verdict(
        finding.law().name().toLowerCase(Locale.ROOT),
        gap.kind().verdict(),
        finding.law().statement(),
        finding.cases(),
        finding.exhaustive(),
        finding.exhaustive() ? null : Checker.SEED,
        finding.tried(),
        gap.kind().cause(),
        gap.kind() == Gap.Kind.NONE ? null : difference,
        found == null
            ? null
            : new Requests(
                printer.print(found.left(), ownPage),
                printer.print(found.right(), ownPage),
                found.isPossibleOnCluster()));
  }

  private static Table<Verdict> table(List<Verdict> verdicts) {
    List<Column<Verdict>> columns =
        new ArrayList<>(
            List.of(
                Column.of("law", Verdict::law),
                Column.of("verdict", Verdict::verdict),
                Column.of("cases", Verdict::cases),
                Column.of("exhaustive", Verdict::exhaustive)));
    for (String part : List.of("path", "left", "right")) {
      columns.add(
          Column.of(part, row -> row.difference() == null ? null : row.difference().get(part)));
    }
    return Table.of(columns, verdicts);
  }
}
