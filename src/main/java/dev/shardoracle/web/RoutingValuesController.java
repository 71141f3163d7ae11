package dev.shardoracle.web;

import dev.shardoracle.input.Fields;
import dev.shardoracle.output.Answer;
import dev.shardoracle.output.Column;
import dev.shardoracle.output.Table;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.RoutedSearch;
import dev.shardoracle.routing.RoutingKeys;
import dev.shardoracle.routing.Surprises;
import dev.shardoracle.routing.Target;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;

/** From shards to routing values, and from routing values to the shards that a search visits. */
@RestController
final class RoutingValuesController implements Endpoint.Source {
  private static final Endpoint KEYS =
      new Endpoint(
          "/route/keys",
          "A routing value for each shard",
          "Finds routing values that put a document on a chosen shard: one for every shard, or several for one.",
          Endpoint.TABLES,
          Endpoint.taking(
              List.of(
                  Parameter.GEOMETRY,
                  List.of(
                      Parameter.integer("shard", "The one shard to find values for. Default: all."),
                      Parameter.integer("count", "How many values for each shard. Default 1."),
                      Parameter.string("prefix", "Text that every value starts with.")))),
          "Keys",
          "number_of_shards=4&prefix=tenant-",
          """
          {"number_of_shards": 8, "shard": 3, "count": 2}""");

  private static final Endpoint SEARCH_SHARDS =
      new Endpoint(
          "/route/search-shards",
          "The shards that a routed search visits",
          "Answers as _search_shards does, and adds the shards that hold documents with those routing values but are not visited.",
          Endpoint.TABLES,
          Endpoint.taking(
              List.of(
                  Parameter.GEOMETRY,
                  List.of(Parameter.strings("routing", "Routing values, separated by commas.")))),
          "SearchShards",
          "number_of_shards=8&routing=tenant-7,tenant-8",
          """
          {"number_of_shards": 4, "number_of_virtual_shards": 16, "routing": ["tenant-7"]}""");

  private final Calls calls;

  RoutingValuesController(Calls calls) {
    this.calls = calls;
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(KEYS, SEARCH_SHARDS);
  }

  @RequestMapping(
      path = "/route/keys",
      method = {RequestMethod.GET, RequestMethod.POST})
  void keys(HttpServletRequest request, HttpServletResponse response) throws IOException {
    calls.serve(KEYS, request, response, RoutingValuesController::findKeys);
  }

  @RequestMapping(
      path = "/route/search-shards",
      method = {RequestMethod.GET, RequestMethod.POST})
  void searchShards(HttpServletRequest request, HttpServletResponse response) throws IOException {
    calls.serve(SEARCH_SHARDS, request, response, RoutingValuesController::findShards);
  }

  private static Answer findKeys(Call call) {
    Target target = call.target();
    Fields options = call.options();
    Integer shard = options.integer("shard", 0, Integer.MAX_VALUE);
    List<RoutingKeys.Key> keys =
        RoutingKeys.find(
            target.geometry(),
            shard == null ? target.geometry().shardIds() : new int[] {shard},
            options.integer("count", 1, Integer.MAX_VALUE, 1),
            options.string("prefix", ""),
            call.budget());
    // Placing them also refuses an alias or data stream that would not take these values.
    keys.forEach(
        key ->
            Surprises.ofDocument(target.place(Document.of("any", key.routing())), call.warnings()));
    return new Answer()
        .geometry(target)
        .rows(
            "keys",
            Table.of(
                List.of(
                    Column.of("shard", RoutingKeys.Key::shard),
                    Column.of("routing", RoutingKeys.Key::routing)),
                keys));
  }

  private static Answer findShards(Call call) {
    Target target = call.target();
    Surprises.ofIndex(target, call.warnings());
    List<String> values = call.options().has("routing") ? call.options().strings("routing") : null;
    RoutedSearch search = RoutedSearch.of(target, values, call.budget(), call.warnings());
    // The table lists what the cluster would; missed shards reach its readers as a warning.
    return new Answer()
        .geometry(target)
        .put("shards", search.visited())
        .put("missed_shards", search.missed())
        .table(Table.of(List.of(Column.<Integer>of("shard", shard -> shard)), search.visited()));
  }
}
