package dev.shardoracle.web;

import dev.shardoracle.cluster.Audit;
import dev.shardoracle.cluster.Cluster;
import dev.shardoracle.cluster.Findings;
import dev.shardoracle.cluster.Verification;
import dev.shardoracle.output.Answer;
import dev.shardoracle.output.DistributionChart;
import dev.shardoracle.output.DistributionView;
import dev.shardoracle.output.Format;
import dev.shardoracle.output.GeometryView;
import dev.shardoracle.output.PlacementTable;
import dev.shardoracle.output.VerifyView;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Target;
import dev.shardoracle.routing.diagnosis.Diagnosis;
import dev.shardoracle.routing.diagnosis.Survey;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;

/** Checks predictions against the configured cluster. */
@RestController
final class VerifyController implements Endpoint.Source {
  private static final int PAGE_SIZE = 10_000;

  private static final Endpoint VERIFY =
      new Endpoint(
          "/verify",
          "Our shard beside the cluster's",
          "Needs a configured cluster. Asks it which shard each document belongs on; the documents need not exist. With pasted metadata, the prediction is the paste's. A mismatch gets a diagnosis.",
          Endpoint.TABLES,
          Endpoint.taking(List.of(Parameter.GEOMETRY, Parameter.DOCUMENTS)),
          "Verification",
          "index=orders&id=user-42",
          """
          {"index": "orders", "docs": ["user-42", {"id": "order-1001", "routing": "tenant-7"}]}""");

  private static final Endpoint AUDIT =
      new Endpoint(
          "/verify/audit",
          "Find misplaced and duplicate documents",
          "Needs a configured cluster. Reads every id of the index, and lists documents that lie where a GET does not look and ids that exist twice, with the index's real distribution. A read that is not whole fails the audit.",
          List.of(Format.TEXT, Format.NDJSON, Format.CSV, Format.SVG),
          Endpoint.taking(
              List.of(
                  List.of(
                      Parameter.string(
                          "index", "An index, alias or data stream of the configured cluster."),
                      Parameter.integer(
                          "page_size",
                          "Documents to fetch at a time. Default 10000, or the index's max_result_window.")))),
          "Audit",
          "",
          """
          {"index": "orders"}""");

  private final Calls calls;
  private final @Nullable LiveCluster live;
  private final Set<Audit> running = ConcurrentHashMap.newKeySet();

  VerifyController(Calls calls, ObjectProvider<LiveCluster> live, MeterRegistry meters) {
    this.calls = calls;
    this.live = live.getIfAvailable();
    Gauge.builder("shard.oracle.audit.running", running, Set::size)
        .description("Audits under way")
        .register(meters);
    Gauge.builder("shard.oracle.audit.progress", running, VerifyController::progress)
        .description("The part of their documents that running audits have read")
        .register(meters);
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(VERIFY, AUDIT);
  }

  @RequestMapping(
      path = "/verify",
      method = {RequestMethod.GET, RequestMethod.POST})
  void verify(HttpServletRequest request, HttpServletResponse response) throws IOException {
    Cluster cluster = cluster(request);
    calls.serve(VERIFY, request, response, call -> verify(call, cluster, request));
  }

  @RequestMapping(path = "/verify/audit", method = RequestMethod.POST)
  void audit(HttpServletRequest request, HttpServletResponse response) throws IOException {
    Cluster cluster = cluster(request);
    calls.serve(AUDIT, request, response, call -> audit(call, cluster, request));
  }

  private static Answer verify(Call call, Cluster cluster, HttpServletRequest request) {
    DocumentStream documents = call.documents();
    Target index = current(call, cluster);
    Target predicted = call.target();
    Router router = call.router();
    Survey survey = new Survey(documents, router, call.warnings());
    Verification verification =
        new Verification(
            cluster,
            index,
            predicted.geometry(),
            documents,
            router,
            call.budget(),
            () -> Hangups.check(request));
    Diagnosis.Report report = verification.report();
    return new Answer()
        .geometry(predicted)
        .put(
            "cluster_geometry",
            index.geometry().equals(predicted.geometry()) ? null : GeometryView.of(index))
        .put("checked", report.observed())
        .put("mismatches", report.mismatches())
        .put("diagnosis", report.mismatches() == 0 ? null : report)
        .rows(
            "docs",
            VerifyView.rows(verification, PlacementTable.of(documents, router, survey, false)));
  }

  private Answer audit(Call call, Cluster cluster, HttpServletRequest request) {
    int pageSize = call.options().integer("page_size", 1, PAGE_SIZE, PAGE_SIZE);
    Target index = current(call, cluster);
    if (!call.target().geometry().equals(index.geometry())) {
      throw Code.CONFLICTING_INPUT.refuse(
          "The pasted metadata differs from the cluster's, and an audit goes by the cluster's. Remove the paste.");
    }
    if (index.via() != null) {
      call.warnings()
          .add(
              "audited_write_index",
              "%s stands for index %s, which was audited whole, with no alias's filter or routing. Audit any other index behind it by name.",
              Refusal.quote(index.via().name()),
              Refusal.quote(index.name()));
    }
    Audit audit = new Audit(cluster, index, call.budget());
    running.add(audit);
    try {
      Findings findings = audit.run(pageSize, () -> Hangups.check(request));
      return new Answer()
          .geometry(index)
          .put("checked", audit.checked())
          .put("misplaced_total", findings.misplacedTotal())
          .put("duplicates_total", findings.duplicatesTotal())
          .put("misplaced", findings.misplaced())
          .put("duplicates", findings.duplicates())
          .put("distribution", DistributionView.members(findings.distribution()))
          .table(VerifyView.findings(findings, call.warnings()))
          .document(Format.SVG, () -> DistributionChart.draw(List.of(findings.distribution())));
    } finally {
      running.remove(audit);
      call.countRouted(audit.checked());
    }
  }

  /** The rest of the call mostly waits on the cluster, and must not hold up others. */
  private static Target current(Call call, Cluster cluster) {
    String name = call.options().requiredString("index");
    call.budget().stepAside();
    return cluster.current(name);
  }

  /** Refuses before the body is read. */
  private Cluster cluster(HttpServletRequest request) {
    if (live == null) {
      throw Code.NO_CLUSTER.refuse(
          "This call reads a live cluster, and none is configured. Start the service with SHARD_ORACLE_CLUSTER_URL.");
    }
    return live.require(request);
  }

  private static double progress(Set<Audit> audits) {
    double expected = audits.stream().mapToDouble(Audit::expected).sum();
    return expected == 0
        ? 0
        : Math.min(1, audits.stream().mapToDouble(Audit::checked).sum() / expected);
  }
}
