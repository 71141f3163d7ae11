package dev.shardoracle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.io.IOUtils;
import tools.jackson.databind.JsonNode;

/** Answers recorded from real nodes and classes, one case a line. */
public final class Vectors {
  private Vectors() {}

  public static List<JsonNode> read(String name) {
    try {
      String text = IOUtils.resourceToString("/vectors/" + name + ".jsonl", UTF_8);
      List<JsonNode> cases = text.lines().map(Http.JSON::readTree).toList();
      assertThat(cases).isNotEmpty();
      return cases;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
