package dev.shardoracle.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.LiveNode;
import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** What every job needs: the packaged service, a node, a scratch folder, and the clients. */
final class Bench implements AutoCloseable {
  static final String HEAP = System.getProperty("heap", "256m");

  private static final Pattern RATE = Pattern.compile("Requests/sec:\\s+([\\d.]+)");

  private final Path folder;
  private final Random random;
  private final Process service;
  private final Http oracle;

  Bench(Path folder, Random random) throws Exception {
    this.folder = folder;
    this.random = random;
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    oracle = new Http("http://127.0.0.1:" + port);
    Path log = folder.resolve("service.log");
    service =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP,
                "-jar",
                "target/shard-oracle.jar",
                "--server.port=" + port,
                "--shard-oracle.cluster.url=" + node().base())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    while (!Files.readString(log).contains("Started ShardOracle")) {
      assertThat(service.isAlive()).as(Files.readString(log)).isTrue();
      Thread.sleep(200);
    }
  }

  Http oracle() {
    return oracle;
  }

  Http node() {
    return LiveNode.shared();
  }

  Random random() {
    return random;
  }

  /** Where {@link #curl} leaves its answer. */
  Path answer() {
    return folder.resolve("answer");
  }

  JsonNode answerJson() {
    return Http.JSON.readTree(answer());
  }

  Path file(String name, String head, int count, IntFunction<String> line, String tail)
      throws IOException {
    Path file = folder.resolve(name);
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(head);
      for (int number = 0; number < count; number++) {
        out.write(line.apply(number));
      }
      out.write(tail);
    }
    return file;
  }

  /** Curl's arguments that stream a file as the body. */
  static List<String> upload(Path file, String type) {
    return List.of("-X", "POST", "-T", file.toString(), "-H", "Content-Type: " + type);
  }

  /** Seconds from connecting to the answer's last byte. */
  double curl(String url, List<String> arguments) throws Exception {
    Files.deleteIfExists(answer());
    List<String> command =
        new ArrayList<>(
            List.of(
                "curl",
                "-sS",
                "-g",
                "-o",
                answer().toString(),
                "-w",
                "%{http_code} %{time_total}",
                url));
    command.addAll(arguments);
    String[] result = run(command).split(" ");
    assertThat(result[0]).as(() -> url + ": " + answerJson()).isEqualTo("200");
    return Double.parseDouble(result[1]);
  }

  /** Seconds a request, over some seconds of requests on this many connections. */
  double wrk(String url, int connections, int seconds, String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(List.of("wrk", "-t1", "-c" + connections, "-d" + seconds + "s", url));
    command.addAll(List.of(arguments));
    String report = run(command);
    Matcher rate = RATE.matcher(report);
    assertThat(rate.find() && !report.contains("Non-2xx") && !report.contains("Socket errors"))
        .as(report)
        .isTrue();
    return 1 / Double.parseDouble(rate.group(1));
  }

  /** Wrk's arguments that POST a JSON body. */
  String[] posting(Path body) throws IOException {
    String script =
        "wrk.method = 'POST'\nwrk.headers['Content-Type'] = 'application/json'\nwrk.body = io.open('"
            + body
            + "'):read('*a')\n";
    return new String[] {
      "-s", Files.writeString(folder.resolve(body.getFileName() + ".lua"), script).toString()
    };
  }

  String peakMemory() throws IOException {
    return Files.readAllLines(Path.of("/proc", String.valueOf(service.pid()), "status")).stream()
        .filter(line -> line.startsWith("VmHWM"))
        .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MB")
        .findFirst()
        .orElseThrow();
  }

  private static String run(List<String> command) throws Exception {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Override
  public void close() {
    service.destroyForcibly();
  }
}
