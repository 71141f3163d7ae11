package dev.shardoracle.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.NodeIndex;
import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Routing, beside a node and beside a plain loop over OpenSearch's hash class. */
final class RoutingJobs {
  private static final int FILE_IDS = 5_000_000;
  private static final int GENERATED_IDS = 20_000_000;
  private static final int BULK_ROWS = 250_000;

  private static final List<String> ROW_FORMATS = List.of("format=text&h=shard", "format=json");

  private RoutingJobs() {}

  static void single(Bench bench) throws Exception {
    Race.heading("One id a request, on 16 connections");
    try (NodeIndex index = NodeIndex.create(LiveNode.shared(), Map.of("number_of_shards", 8))) {
      String id = Ids.SHORT.id(bench.random().nextLong(), 0);
      Race.Run given = oneId(bench, "number_of_shards=8", id);
      Race.Run node = searchShards(bench, index, id);
      // Both compilers need far longer than a round to settle.
      for (int round = 0; round < 5; round++) {
        given.seconds();
        node.seconds();
      }
      Race.run("One id, against `_search_shards`", "0.8", given, node);
      Race.run(
          "One id with `index=`, against the geometry given",
          "0.9",
          oneId(bench, "index=" + index.name(), id),
          given);
    }
  }

  static Race.Run oneId(Bench bench, String geometry, String id) {
    String path = "/route?" + geometry + "&id=" + id;
    return () -> {
      assertThat(bench.oracle().get(path).ok().at("/docs/0/shard").asInt())
          .isEqualTo(Ids.shard(id, 8));
      return bench.wrk(bench.oracle().base() + path, 16, 2);
    };
  }

  private static Race.Run searchShards(Bench bench, NodeIndex index, String id) {
    return () ->
        bench.wrk(
            bench.node().base() + "/" + index.name() + "/_search_shards?routing=" + id, 16, 2);
  }

  static void files(Bench bench) throws Exception {
    Race.heading("Many ids a request");
    long seed = bench.random().nextLong();
    String base = bench.oracle().base();
    Path file =
        bench.file("ids.txt", "", FILE_IDS, number -> Ids.SHORT.id(seed, number) + "\n", "");
    try (NodeIndex index = NodeIndex.create(LiveNode.shared(), Map.of("number_of_shards", 8))) {
      Race.Run node = searchShards(bench, index, "user-42");
      for (String format : ROW_FORMATS) {
        Race.run(
            "A shard for each of 5 million ids, `" + format + "`, against `_search_shards`",
            "200",
            Answers.withRows(
                bench,
                base + "/route?number_of_shards=8&" + format,
                Bench.upload(file, "text/plain"),
                FILE_IDS,
                number -> Ids.shard(Ids.SHORT.id(seed, number), 8)),
            () -> node.seconds() * FILE_IDS);
      }
    }
    distributionOfFile(bench, "that file", file, 8);
    distributionOfFile(
        bench,
        "5 million UUIDs",
        bench.file("ids.txt", "", FILE_IDS, number -> Ids.UUIDS.id(seed, number) + "\n", ""),
        1024);
    distributionOfFile(
        bench,
        "5 million non-ASCII ids",
        bench.file("ids.txt", "", FILE_IDS, number -> Ids.NON_ASCII.id(seed, number) + "\n", ""),
        1);

    String prefix = "u" + bench.random().nextInt(1000) + "-";
    distribution(
        bench,
        "20 million generated ids",
        "3",
        "number_of_shards=8&from=0&to=" + (GENERATED_IDS - 1) + "&prefix=" + prefix,
        List.of(),
        () -> Ids.counts(GENERATED_IDS, 8, number -> prefix + number));

    Orders orders = new Orders(bench, BULK_ROWS, 50, 0);
    for (String format : ROW_FORMATS) {
      Race.run(
          "Dry run of a 500,000-line `_bulk` body, `" + format + "`, against loading it",
          "20",
          Answers.withRows(
              bench,
              base + "/route?number_of_shards=8&" + format,
              Bench.upload(orders.bulk(), "application/x-ndjson"),
              BULK_ROWS,
              number -> Ids.shard(Orders.id(number), 8)),
          () -> orders.onNode(List.of()).loadSeconds());
    }
  }

  private static void distributionOfFile(Bench bench, String what, Path file, int shards)
      throws Exception {
    distribution(
        bench,
        what,
        "2",
        "number_of_shards=" + shards,
        Bench.upload(file, "text/plain"),
        () -> {
          long[] counts = new long[shards];
          try (BufferedReader lines = Files.newBufferedReader(file)) {
            for (String id = lines.readLine(); id != null; id = lines.readLine()) {
              counts[Ids.shard(id, shards)]++;
            }
          }
          return counts;
        });
  }

  private static void distribution(
      Bench bench,
      String what,
      String target,
      String query,
      List<String> arguments,
      Callable<long[]> loop)
      throws Exception {
    long[] expected = loop.call();
    Race.run(
        "Distribution of " + what + ", against the loop",
        target,
        () -> {
          double seconds =
              bench.curl(bench.oracle().base() + "/route/distribution?" + query, arguments);
          Answers.requireCounts(bench, expected);
          return seconds;
        },
        () -> {
          long began = System.nanoTime();
          assertThat(loop.call()).isEqualTo(expected);
          return (System.nanoTime() - began) / 1e9;
        });
  }
}
