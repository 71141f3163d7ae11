package dev.shardoracle.web;

import dev.shardoracle.input.metadata.Comparisons;
import dev.shardoracle.output.Answer;
import dev.shardoracle.output.DistributionChart;
import dev.shardoracle.output.DistributionView;
import dev.shardoracle.output.Format;
import dev.shardoracle.routing.Surprises;
import dev.shardoracle.routing.Target;
import dev.shardoracle.routing.distribution.Census;
import dev.shardoracle.routing.distribution.Distribution;
import dev.shardoracle.routing.distribution.Variant;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;

/** How documents spread. */
@RestController
final class DistributionController implements Endpoint.Source {
  private static final Endpoint DISTRIBUTION =
      new Endpoint(
          "/route/distribution",
          "How documents spread over shards",
          "Counts documents and weight for each shard, lists the heaviest routing values, and says whether the skew is more than chance. compare tries other geometries in the same pass.",
          List.of(Format.TEXT, Format.NDJSON, Format.CSV, Format.SVG),
          Endpoint.taking(
              List.of(
                  Parameter.GEOMETRY,
                  Parameter.DOCUMENTS,
                  List.of(
                      new Parameter(
                          "compare",
                          Parameter.Type.STRING,
                          "Comparisons",
                          "Other geometries to try. In a query, shard counts: 8,16.")))),
          "Distribution",
          "number_of_shards=8&prefix=user-&from=1&to=10000",
          """
          {"number_of_shards": 4, "compare": [{"number_of_shards": 8}, {"ignore_routing": true}],
           "docs": [{"id": "1", "routing": "acme"}, {"id": "2", "routing": "acme"}, {"id": "3", "routing": "globex"}]}""");

  private final Calls calls;

  DistributionController(Calls calls) {
    this.calls = calls;
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(DISTRIBUTION);
  }

  @RequestMapping(
      path = "/route/distribution",
      method = {RequestMethod.GET, RequestMethod.POST})
  void distribution(HttpServletRequest request, HttpServletResponse response) throws IOException {
    calls.serve(DISTRIBUTION, request, response, DistributionController::answer);
  }

  private static Answer answer(Call call) {
    Target target = call.target();
    Surprises.ofIndex(target, call.warnings());
    List<Variant> variants = new ArrayList<>(List.of(Variant.of(target.geometry())));
    variants.addAll(Comparisons.read(call.options(), call.targets()));
    Census census = new Census(variants, call.budget());
    census.addAll(call.documentsOnce(), call.router(), call.warnings());
    List<Distribution> all = census.finish();

    Answer answer = new Answer().geometry(target);
    DistributionView.members(all.get(0)).forEach(answer::put);
    return answer
        .put("unplaced", census.unplaced() == 0 ? null : census.unplaced())
        .put(
            "compare",
            all.size() == 1 ? null : all.stream().skip(1).map(DistributionView::compared).toList())
        .table(DistributionView.table(all))
        .document(Format.SVG, () -> DistributionChart.draw(all));
  }
}
