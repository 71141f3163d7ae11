package dev.shardoracle.testing;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** What a script printed, and how it ended. */
public record Shell(int status, String output) {
  /** Pipes a plan's script into sh, aimed at the given server. */
  public static Shell run(String script, Http cluster) {
    try {
      ProcessBuilder builder = new ProcessBuilder("sh").redirectErrorStream(true);
      builder.environment().put("OPENSEARCH_URL", cluster.base());
      builder.environment().put("CURL_OPTIONS", "--noproxy 127.0.0.1");
      Process shell = builder.start();
      try (OutputStream input = shell.getOutputStream()) {
        input.write(script.getBytes(StandardCharsets.UTF_8));
      }
      String output = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return new Shell(shell.onExit().join().exitValue(), output);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
