package dev.shardoracle.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.NodeIndex;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The calls that take no documents, by what they cost in single-id calls; and the audit. */
final class PlanJobs {
  private static final int AUDITED = 1_000_000;

  private PlanJobs() {}

  static void run(Bench bench) throws Exception {
    Race.heading("Calls without documents, against a call for one id");
    Race.Run oneId = RoutingJobs.oneId(bench, "number_of_shards=8", "user-42");
    Map<String, String> checks = new LinkedHashMap<>();
    checks.put("/split-plan?number_of_shards=8&target_shards=16", "\"valid\":true");
    checks.put("/split-plan?number_of_shards=512&target_shards=1024", "[1022,1023]");
    checks.put("/split-plan?number_of_shards=1024&target_shards=1000", "\"valid\":false");
    checks.put("/route/keys?number_of_shards=8", "\"shard\":7");
    checks.put("/route/search-shards?number_of_shards=8&routing=user-42", "\"shards\":[2]");
    for (Map.Entry<String, String> check : checks.entrySet()) {
      assertThat(bench.oracle().get(check.getKey()).okText()).contains(check.getValue());
      Race.run(
          "`" + check.getKey() + "`",
          check.getKey().startsWith("/split") ? "0.05" : "",
          () -> bench.wrk(bench.oracle().base() + check.getKey(), 16, 1),
          oneId);
    }

    Race.heading("The audit, against scrolling the same ids");
    try (NodeIndex index = NodeIndex.create(LiveNode.shared(), Map.of("number_of_shards", 4))) {
      Path bulk =
          bench.file(
              "audited.ndjson",
              "",
              AUDITED,
              number -> "{\"index\":{\"_id\":\"user-" + number + "\"}}\n{}\n",
              "");
      bench.curl(
          bench.node().base() + "/" + index.name() + "/_bulk?filter_path=errors&refresh=true",
          Bench.upload(bulk, "application/x-ndjson"));
      Race.run(
          "A million documents",
          "0.83",
          () -> {
            double seconds =
                bench.curl(
                    bench.oracle().base() + "/verify/audit?index=" + index.name(),
                    List.of("-X", "POST"));
            assertThat(
                    bench.answerJson().get("checked") + " " + bench.answerJson().get("misplaced"))
                .isEqualTo(AUDITED + " []");
            return seconds;
          },
          () -> scroll(bench.node(), index.name()));
    }
  }

  /** Reads each page to its end but parses nothing of it, which flatters the peer. */
  private static double scroll(Http node, String index) {
    long began = System.nanoTime();
    String filter = "scroll=1m&filter_path=_scroll_id,hits.hits._id";
    String page =
        node.get("/" + index + "/_search?size=10000&sort=_doc&_source=false&" + filter).okText();
    String scroll = page.split("\"", 5)[3];
    int pages = 0;
    for (; page.contains("\"hits\""); pages++) {
      page = node.get("/_search/scroll?scroll_id=" + Http.encode(scroll) + "&" + filter).okText();
    }
    node.send("DELETE", "/_search/scroll", Map.of("scroll_id", scroll)).ok();
    assertThat(pages).isEqualTo(AUDITED / 10_000);
    return (System.nanoTime() - began) / 1e9;
  }
}
