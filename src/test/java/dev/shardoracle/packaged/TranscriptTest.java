package dev.shardoracle.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TranscriptTest {
  @Test
  void splitsCommandsFromOutputAcrossQuotesAndBackslashes() {
    String page =
        """
        ```sh
        $ not this
        ```
        ```console
        $ echo 'a "
        $ b' \\
          c
        shown

        $ echo "it's"
        ```
        """;
    assertThat(Transcript.of(page.lines().toList()))
        .containsExactly(
            new Transcript(5, "echo 'a \"\n$ b' \\\n  c", "shown\n\n"),
            new Transcript(10, "echo \"it's\"", ""));
  }
}
