package dev.shardoracle.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the fuzzer's seeds, and each input that once made the service fail. */
class FuzzCorpusTest {
  static Stream<Path> inputs() throws IOException {
    return Files.list(Path.of("src", "test", "resources", "fuzz")).sorted();
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void isAnsweredOrRefused(Path file) throws Exception {
    byte[] input = Files.readAllBytes(file);
    assertThat(Entrance.values()).anyMatch(entrance -> entrance.letter == input[0]);
    Fuzzed.fuzzerTestOneInput(input);
  }
}
