package dev.shardoracle.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Replays the fuzzer's seeds, and each input that once made the service fail. */
class FuzzCorpusTest {
  @ParameterizedTest
  @EnumSource
  void everyKeptInputIsAnsweredOrRefused(Entrance entrance) throws IOException {
    try (Stream<Path> inputs =
        Files.list(Path.of("src/test/resources/fuzz", entrance.name().toLowerCase(Locale.ROOT)))) {
      assertThat(inputs)
          .isNotEmpty()
          .allSatisfy(
              input ->
                  org.assertj.core.api.Assertions.assertThatCode(
                          () -> Fuzzed.assertAnsweredOrRefused(entrance, Files.readAllBytes(input)))
                      .doesNotThrowAnyException());
    }
  }
}
