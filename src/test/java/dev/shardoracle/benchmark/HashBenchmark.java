package dev.shardoracle.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.RoutingHash;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The core without HTTP: one id to its shard, beside OpenSearch's hash class. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(HashBenchmark.COUNT)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
public class HashBenchmark {
  static final int COUNT = 4096;

  private final List<String> ids =
      IntStream.range(0, COUNT).mapToObj(number -> Ids.SHORT.id(0, number)).toList();
  private final Geometry geometry = Geometry.of(8);

  static void run() throws RunnerException {
    HashBenchmark check = new HashBenchmark();
    assertThat(check.ours()).isEqualTo(check.opensearch());
    System.out.printf("%nThe core, by JMH%n%n| Code | ns an id |%n|---|---|%n");
    for (RunResult result :
        new Runner(
                new OptionsBuilder()
                    .include(HashBenchmark.class.getName())
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .run()) {
      System.out.printf(
          Locale.ROOT,
          "| %s | %.1f ± %.1f |%n",
          result.getPrimaryResult().getLabel(),
          result.getPrimaryResult().getScore(),
          result.getPrimaryResult().getScoreError());
    }
  }

  @org.openjdk.jmh.annotations.Benchmark
  public long ours() {
    long sum = 0;
    for (String id : ids) {
      sum += geometry.shardOf(RoutingHash.of(id));
    }
    return sum;
  }

  @org.openjdk.jmh.annotations.Benchmark
  public long opensearch() {
    long sum = 0;
    for (String id : ids) {
      sum += Ids.shard(id, geometry.shards());
    }
    return sum;
  }
}
