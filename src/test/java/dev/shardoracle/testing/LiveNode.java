package dev.shardoracle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/**
 * A real OpenSearch node on loopback, run from Maven artifacts on a classpath of its own. System
 * properties: {@code node.version}; {@code node.java}, the home of the JDK that runs it; and {@code
 * node.url}, which points {@link #shared} at a node that is already running.
 */
public record LiveNode(Process process, Path home, Http http, int transportPort)
    implements AutoCloseable {
  private static final String VERSION = System.getProperty("node.version", "2.19.6");
  private static final Path SOURCES = Path.of("src", "test", "node");
  private static Http shared;

  /** One node for all tests. Give each index a {@link #freshName}, and delete it afterwards. */
  public static synchronized Http shared() {
    if (shared == null) {
      String url = System.getProperty("node.url");
      shared = url != null ? new Http(url) : start("discovery.type=single-node").http();
    }
    return shared;
  }

  /** Whether the shared node is at least this release. */
  public static boolean isAtLeast(int major, int minor) {
    String[] number = shared().get("/").ok().at("/version/number").asString().split("\\.");
    return Integer.parseInt(number[0]) * 100 + Integer.parseInt(number[1]) >= major * 100 + minor;
  }

  public static String freshName() {
    return "oracle-" + UUID.randomUUID();
  }

  /** A node of its own, with settings as name=value. */
  public static LiveNode start(String... settings) {
    try {
      Path nodes = Files.createDirectories(Path.of("target", "nodes").toAbsolutePath());
      Path home = Files.createTempDirectory(nodes, "node");
      Path log = home.resolve("node.log");
      String java =
          Path.of(System.getProperty("node.java", System.getProperty("java.home")), "bin", "java")
              .toString();
      List<String> command =
          new ArrayList<>(
              List.of(
                  java,
                  "-Xmx1g",
                  "-Dlog4j2.level=warn",
                  "-cp",
                  classpath(nodes),
                  SOURCES.resolve("NodeLauncher.java").toString(),
                  home.toString(),
                  "network.host=127.0.0.1",
                  "http.port=0",
                  "transport.port=0",
                  "cluster.routing.allocation.disk.threshold_enabled=false"));
      command.addAll(List.of(settings));
      Process process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      Instant deadline = Instant.now().plusSeconds(180);
      while (!Files.exists(home.resolve("ports"))) {
        if (!process.isAlive() || Instant.now().isAfter(deadline)) {
          process.destroyForcibly();
          throw new IllegalStateException("The node did not start:\n" + Files.readString(log));
        }
        Thread.sleep(100);
      }
      String[] ports = Files.readString(home.resolve("ports")).split(" ");
      LiveNode node =
          new LiveNode(
              process, home, new Http("http://127.0.0.1:" + ports[0]), Integer.parseInt(ports[1]));
      Runtime.getRuntime().addShutdownHook(new Thread(node::close));
      return node;
    } catch (IOException | InterruptedException error) {
      throw new IllegalStateException(error);
    }
  }

  private static String classpath(Path nodes) throws IOException, InterruptedException {
    Path file = nodes.resolve("classpath-" + VERSION);
    if (!Files.exists(file)) {
      String mavenHome = System.getProperty("maven.home");
      List<String> command =
          new ArrayList<>(
              List.of(
                  mavenHome == null ? "mvn" : Path.of(mavenHome, "bin", "mvn").toString(),
                  "-B",
                  "-q",
                  "-f",
                  SOURCES.resolve("pom.xml").toString(),
                  "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                  "-Dnode.version=" + VERSION,
                  "-Dmdep.outputFile=" + file));
      Optional.ofNullable(System.getProperty("maven.repo.local"))
          .ifPresent(repository -> command.add("-Dmaven.repo.local=" + repository));
      Process maven = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(maven.getInputStream().readAllBytes(), UTF_8);
      assertThat(maven.waitFor()).as(output).isZero();
    }
    return Files.readString(file);
  }

  /** Kills the node at once, as a crash would. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    FileUtils.deleteQuietly(home.toFile());
  }
}
