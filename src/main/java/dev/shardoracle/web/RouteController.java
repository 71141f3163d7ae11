package dev.shardoracle.web;

import dev.shardoracle.input.Body;
import dev.shardoracle.input.BodyType;
import dev.shardoracle.input.metadata.Targets;
import dev.shardoracle.output.Answer;
import dev.shardoracle.output.GeometryView;
import dev.shardoracle.output.PlacementTable;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Surprises;
import dev.shardoracle.routing.diagnosis.Survey;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;

/** Where documents land. */
@RestController
final class RouteController implements Endpoint.Source {
  private static final Endpoint ROUTE =
      new Endpoint(
          "/route",
          "Where documents land",
          "Gives each document's hash, partition and shard, in input order. A _bulk body is a dry run: each row keeps its line, action and index, and one whose shard cannot be known has a null shard and a code.",
          Endpoint.TABLES,
          Endpoint.taking(
              List.of(
                  Parameter.GEOMETRY,
                  Parameter.DOCUMENTS,
                  List.of(
                      Parameter.flag("explain", "Adds the arithmetic, from bytes to shard."),
                      Parameter.strings(
                          "observed_shard",
                          "The shard that something else gave, one for each id. The answer lists the known mistakes that would give it.")))),
          "Route",
          "number_of_shards=8&id=user-42",
          """
          {"number_of_shards": 8, "docs": ["user-42", {"id": "order-1001", "routing": "tenant-7"}]}""");

  private final Calls calls;

  RouteController(Calls calls) {
    this.calls = calls;
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(ROUTE);
  }

  @RequestMapping(
      path = "/route",
      method = {RequestMethod.GET, RequestMethod.POST})
  void route(HttpServletRequest request, HttpServletResponse response) throws IOException {
    calls.serve(ROUTE, request, response, RouteController::answer);
  }

  private static Answer answer(Call call) {
    Targets targets = call.targets();
    Answer answer = new Answer();
    // Rows of a _bulk body may each name their own index, and then the request needs none.
    Body file = call.file();
    if (file == null || file.type() != BodyType.BULK || targets.hasStandard()) {
      answer.geometry(call.target());
      Surprises.ofIndex(call.target(), call.warnings());
    }
    warnOfQuery(call);
    Router router = new Router(targets::standard, targets, false);
    DocumentStream documents = call.documents();
    Survey survey = new Survey(documents, router, call.warnings());
    if (survey.targets().size() > 1 || !targets.hasStandard()) {
      answer.put(
          "geometries",
          survey.targets().stream()
              .map(GeometryView::of)
              .distinct()
              .sorted(Comparator.comparing(view -> view.index() + " " + view.alias()))
              .toList());
    }
    return answer
        .rows("docs", PlacementTable.of(documents, router, survey, call.options().flag("explain")))
        .put("diagnosis", survey.diagnosis());
  }

  private static void warnOfQuery(Call call) {
    if (call.options().strings("routing").contains("")) {
      call.warnings()
          .add(
              "empty_routing",
              "routing is empty. A write then uses the id, as here; a GET hashes the empty text, and a search reaches no shard.");
    }
  }
}
