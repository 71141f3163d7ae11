package dev.shardoracle.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.LiveNode;
import dev.shardoracle.testing.Packaged;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs every console example of the README and the labs, and compares the output shown. Each page
 * runs in order in one empty folder. With the system property {@code service.url}, it tries a
 * service that is already running.
 */
class ManualIT {
  private static Packaged service;

  @BeforeAll
  static void start() {
    service = Packaged.start(Map.of("SHARD_ORACLE_CLUSTER_URL", LiveNode.shared().base()));
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  static Stream<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(Path.of("README.md")));
    try (var labs = Files.newDirectoryStream(Path.of("docs"), "*-lab.md")) {
      labs.forEach(pages::add);
    }
    return pages.stream().sorted();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyExamplePrintsWhatThePageShows(Path page, @TempDir Path folder) throws Exception {
    List<Transcript> examples = Transcript.of(Files.readAllLines(page));
    assertThat(examples).as("console examples in %s", page).isNotEmpty();
    SoftAssertions softly = new SoftAssertions();
    for (Transcript example : examples) {
      softly
          .assertThat(visible(run(example.command(), folder)))
          .as("%s:%d: %s", page, example.line(), example.command())
          .isEqualTo(visible(example.output()));
    }
    softly.assertAll();
  }

  /** The command's output, and its errors after that if it fails. */
  private static String run(String command, Path folder) throws Exception {
    String own =
        URI.create(System.getProperty("service.url", service.http().base())).getAuthority();
    String node = URI.create(LiveNode.shared().base()).getAuthority();
    Path script = folder.resolve(".command");
    Path output = folder.resolve(".output");
    Path errors = folder.resolve(".errors");
    // In a file, since an argument would be encoded by the machine's locale.
    Files.writeString(
        script, command.replace("localhost:8080", own).replace("localhost:9200", node));
    Process shell =
        new ProcessBuilder("sh", script.toString())
            .directory(folder.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    shell.getOutputStream().close();
    if (!shell.waitFor(3, TimeUnit.MINUTES)) {
      shell.descendants().forEach(ProcessHandle::destroyForcibly);
      shell.destroyForcibly().waitFor();
    }
    String failure = "\nexit " + shell.exitValue() + ": " + Files.readString(errors);
    return (Files.readString(output) + (shell.exitValue() == 0 ? "" : failure))
        .replace(own, "localhost:8080")
        .replace(node, "localhost:9200");
  }

  /** A page cannot show blanks at the end of a line, or whether the last line was ended. */
  private static String visible(String text) {
    return text.lines()
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n"))
        .stripTrailing();
  }
}
