package dev.shardoracle.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Packaged;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/**
 * A POST from a client that uploads everything before it reads, as Python's urllib does. It keeps
 * only the two ends of the answer.
 */
record Upfront(int status, String retryAfter, long lines, String start, String end) {
  private static final int KEPT = 2_000;

  /** Throws if the connection is reset, or the answer cut short. */
  static Upfront post(Packaged service, String path, String type, byte[] body) throws IOException {
    HttpURLConnection connection =
        (HttpURLConnection) URI.create(service.http().base() + path).toURL().openConnection();
    connection.setDoOutput(true);
    connection.setReadTimeout(300_000);
    connection.setFixedLengthStreamingMode(body.length);
    connection.setRequestProperty("Content-Type", type);
    try (OutputStream out = connection.getOutputStream()) {
      // In pieces: this client reports a failed write only at the next one.
      for (int sent = 0; sent < body.length; sent += 1 << 16) {
        out.write(body, sent, Math.min(1 << 16, body.length - sent));
      }
    }
    int status = connection.getResponseCode();
    try (InputStream in =
        status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
      long lines = 0;
      String start = "";
      String end = "";
      for (byte[] part = in.readNBytes(1 << 16); part.length > 0; part = in.readNBytes(1 << 16)) {
        for (byte one : part) {
          lines += one == '\n' ? 1 : 0;
        }
        String text = new String(part, StandardCharsets.ISO_8859_1);
        start = start.isEmpty() ? text : start;
        end += text;
        end = end.substring(Math.max(0, end.length() - KEPT));
      }
      return new Upfront(status, connection.getHeaderField("Retry-After"), lines, start, end);
    }
  }

  /** Asserts a 429 that says when to come back. */
  void assertBusy() {
    assertThat(status).as(start).isEqualTo(429);
    assertThat(retryAfter).containsOnlyDigits();
    assertThat(Http.JSON.readTree(start).path("code").asString()).isEqualTo("busy");
  }
}
