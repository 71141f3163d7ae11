package dev.shardoracle.web;

import dev.shardoracle.cluster.Cluster;
import dev.shardoracle.output.Format;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;

/** What a split, shrink or clone would do, and how to run it. */
@RestController
final class PlanController implements Endpoint.Source {
  private static final Endpoint PLAN =
      new Endpoint(
          "/split-plan",
          "Plan a split, shrink or clone",
          "Says whether the cluster allows the resize, which shard feeds which, where each given document goes, and the requests to send. A refused resize is a 200 with valid false, a reason and alternatives. Without target_shards, lists the options.",
          List.of(Format.TEXT, Format.NDJSON, Format.CSV, Format.SVG, Format.CURL),
          Endpoint.taking(
              List.of(
                  Parameter.GEOMETRY,
                  List.of(
                      Parameter.integer("target_shards", "The target's primary shards."),
                      Parameter.string(
                          "source_index",
                          "The source's name in the steps. Default: its own, or source."),
                      Parameter.string(
                          "target_index",
                          "The target's name in the steps. Default: the source's with the new count, or target."),
                      Parameter.string(
                          "node",
                          "The node that gathers a shrink. Default: a data node of the configured cluster."),
                      Parameter.integer(
                          "number_of_replicas", "The target's replicas. Default: the source's."),
                      Parameter.string(
                          "timeout", "How long each wait of the steps may take. Default 1h."),
                      Parameter.flag(
                          "follow_route",
                          "With format=curl, scripts a route of several resizes where one is refused."),
                      Parameter.integer(
                          "target_routing_shards",
                          "The target's number_of_routing_shards, in a split from one shard."),
                      Parameter.integer(
                          "max_number_of_shards",
                          "The nodes' cap on an index's shards. Default 1024."),
                      Parameter.integer("shard", "Plans an in-place split of this shard instead."),
                      Parameter.integer("children", "How many shards an in-place split makes."),
                      Parameter.member(
                          "splits", "EarlierSplits", "In-place splits to apply first, in order."),
                      new Parameter(
                          "future_shards",
                          Parameter.Type.STRING,
                          "ShardCounts",
                          "For a new index, counts to keep within reach: 6,12,48. The answer gives the number_of_routing_shards that does."),
                      Parameter.flag("summary", "Counts the documents without listing them.")),
                  Parameter.DOCUMENTS)),
          "Plan",
          "number_of_shards=8&target_shards=16&id=user-42",
          """
          {"number_of_shards": 8, "target_shards": 4, "source_index": "logs", "target_index": "logs-4",
           "node": "data-1", "number_of_replicas": 1, "docs": ["user-42", "user-43"]}""");

  private final Calls calls;
  private final @Nullable LiveCluster live;

  PlanController(Calls calls, ObjectProvider<LiveCluster> live) {
    this.calls = calls;
    this.live = live.getIfAvailable();
  }

  @Override
  public List<Endpoint> endpoints() {
    return List.of(PLAN);
  }

  @RequestMapping(
      path = "/split-plan",
      method = {RequestMethod.GET, RequestMethod.POST})
  void plan(HttpServletRequest request, HttpServletResponse response) throws IOException {
    Cluster cluster = live == null ? null : live.ifAllowed(request);
    calls.serve(
        PLAN,
        request,
        response,
        call -> {
          call.target(); // Looks the source up, if it is on the cluster.
          return new PlanAnswer(call, new PlanCluster(cluster, LiveCluster.wasRead(request)))
              .answer();
        });
  }
}
