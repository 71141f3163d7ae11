package dev.shardoracle.testing;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** The packaged jar in a process of its own, on a free loopback port, with a 256 MB heap. */
public record Packaged(Process process, Path home, int port) implements AutoCloseable {
  private static final Pattern STARTED = Pattern.compile("Tomcat started on port (\\d+)");

  /** Settings are arguments such as "--shard-oracle.limits.documents=5". */
  public static Packaged start(String... settings) {
    return start(Map.of(), settings);
  }

  /** Runs a copy of the jar in an empty folder, which shows that it needs nothing beside it. */
  public static Packaged start(Map<String, String> environment, String... settings) {
    try {
      Path home = Files.createTempDirectory("packaged");
      Files.copy(Path.of("target", "shard-oracle.jar"), home.resolve("shard-oracle.jar"));
      List<String> command =
          new ArrayList<>(
              List.of(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-Xmx256m",
                  "-XX:+ExitOnOutOfMemoryError",
                  "-Djava.io.tmpdir=" + Files.createDirectory(home.resolve("tmp")),
                  "-jar",
                  "shard-oracle.jar",
                  "--server.port=0"));
      command.addAll(List.of(settings));
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .directory(home.toFile())
              .redirectErrorStream(true)
              .redirectOutput(home.resolve("log").toFile());
      builder.environment().keySet().removeIf(name -> name.startsWith("SHARD_ORACLE_"));
      builder.environment().putAll(environment);
      Process process = builder.start();
      Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
      Packaged starting = new Packaged(process, home, 0);
      eventually(
          () ->
              assertThat(!process.isAlive() || starting.log().contains("Started Shard")).isTrue());
      Matcher started = STARTED.matcher(starting.log());
      assertThat(started.find()).as(starting.log()).isTrue();
      Packaged service = new Packaged(process, home, Integer.parseInt(started.group(1)));
      eventually(() -> service.http().get("/readyz").ok());
      return service;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Waits for assertions to hold. The bound is for a hang, not a measure of speed. */
  public static void eventually(ThrowingRunnable assertions) {
    Awaitility.await().atMost(Duration.ofMinutes(2)).untilAsserted(assertions);
  }

  public Http http() {
    return new Http("http://127.0.0.1:" + port);
  }

  public String log() throws IOException {
    return Files.readString(home.resolve("log"));
  }

  /** The value of an untagged metric, named without its prefix shard_oracle_. */
  public double gauge(String name) {
    String metrics = http().get("/actuator/prometheus").okText();
    Matcher line = Pattern.compile("(?m)^shard_oracle_" + name + " (\\S+)$").matcher(metrics);
    assertThat(line.find()).as(name).isTrue();
    return Double.parseDouble(line.group(1));
  }

  /** Asserts that the service is well, and holds nothing for any request. */
  public void assertIdle() throws IOException {
    assertThat(process.isAlive()).as(log()).isTrue();
    eventually(
        () -> {
          assertThat(gauge("heavy_requests")).isZero();
          assertThat(gauge("waiting_requests")).isZero();
          assertThat(gauge("memory_reserved_bytes")).isZero();
          assertThat(gauge("disk_reserved_bytes")).isZero();
          assertThat(bodyFiles()).isEmpty();
        });
    assertThat(log()).doesNotContain("OutOfMemoryError", "ERROR");
  }

  /** Files of kept bodies: those in the folder and, on Linux, those unlinked but still open. */
  public List<String> bodyFiles() {
    Stream<File> files =
        Stream.of(home.resolve("tmp").toFile(), new File("/proc/" + process.pid() + "/fd"))
            .flatMap(folder -> Stream.of(requireNonNullElse(folder.listFiles(), new File[0])));
    return files.map(Packaged::target).filter(name -> name.contains(".spill")).toList();
  }

  private static String target(File file) {
    try {
      return Files.readSymbolicLink(file.toPath()).toString();
    } catch (IOException noLink) {
      return file.getName();
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    FileUtils.deleteQuietly(home.toFile());
  }
}
