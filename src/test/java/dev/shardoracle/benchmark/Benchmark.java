package dev.shardoracle.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.io.FileUtils;

/** Runs the benchmark's suites, and prints Markdown tables. Started by bench/run. */
public final class Benchmark {
  private Benchmark() {}

  /** One group of jobs. */
  interface Suite {
    void run(Bench bench) throws Exception;
  }

  public static void main(String[] names) throws Exception {
    Map<String, Suite> suites = new LinkedHashMap<>();
    suites.put("hash", bench -> HashBenchmark.run());
    suites.put("single", RoutingJobs::single);
    suites.put("routing", RoutingJobs::files);
    suites.put("formats", FormatJobs::run);
    suites.put("reduce", ReduceJobs::run);
    suites.put("plans", PlanJobs::run);
    List<String> chosen = names.length == 0 ? List.copyOf(suites.keySet()) : List.of(names);
    assertThat(suites.keySet()).containsAll(chosen);

    // New data on each run, so that nothing can be tuned to it; -Dseed repeats a run.
    long seed = Long.getLong("seed", System.nanoTime());
    Path folder = Files.createTempDirectory("shard-oracle-benchmark");
    try (Bench bench = new Bench(folder, new Random(seed))) {
      System.out.printf(
          "Seed %d; %d cores; Java %s; node %s%n",
          seed,
          Runtime.getRuntime().availableProcessors(),
          Runtime.version(),
          bench.node().get("/").ok().at("/version/number").asString());
      for (String name : chosen) {
        suites.get(name).run(bench);
      }
      System.out.printf(
          "%nPeak resident memory of the service, with -Xmx%s: %s%n",
          Bench.HEAP, bench.peakMemory());
    } finally {
      FileUtils.deleteDirectory(folder.toFile());
    }
    System.exit(0); // Ends a node that was started for this run.
  }
}
