package dev.shardoracle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A small HTTP client for tests, aimed at one server on loopback. */
public record Http(String base) {
  public static final JsonMapper JSON = new JsonMapper();
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** An answer, whatever its status. */
  public record Reply(int status, HttpHeaders headers, String text) {
    public JsonNode json() {
      return JSON.readTree(text);
    }

    /** The body of an answer that must have succeeded. */
    public JsonNode ok() {
      return JSON.readTree(okText());
    }

    public String okText() {
      assertThat(status).as(text).isBetween(200, 201);
      return text;
    }

    /** The body of a successful answer, which must be well-formed XML. */
    public Document picture() throws Exception {
      return DocumentBuilderFactory.newInstance()
          .newDocumentBuilder()
          .parse(new ByteArrayInputStream(okText().getBytes(UTF_8)));
    }

    public String header(String name) {
      return headers.firstValue(name).orElse("");
    }

    /** Asserts a problem answer with this code, whose detail has each of these words. */
    public void refused(int expectedStatus, String code, String... words) {
      assertThat(status).as(text).isEqualTo(expectedStatus);
      assertThat(header("Content-Type")).startsWith("application/problem+json");
      assertThat(json().path("code").asString()).as(text).isEqualTo(code);
      String detail = json().path("detail").asString();
      assertThat(detail).isNotBlank().doesNotContain("Exception", "java.", "jackson");
      for (String word : words) {
        assertThat(detail).contains(word);
      }
    }
  }

  public static String encode(String text) {
    return URLEncoder.encode(text, UTF_8);
  }

  public Reply get(String path) {
    return send("GET", path, null);
  }

  public Reply post(String path, Object json) {
    return send("POST", path, json);
  }

  public Reply post(String path, String contentType, String body) {
    return send("POST", path, body.getBytes(UTF_8), "Content-Type", contentType);
  }

  /** Sends JSON: a string as it is, anything else serialised, and null as no body. */
  public Reply send(String method, String path, Object json) {
    if (json == null) {
      return send(method, path, new byte[0], "Accept", "*/*");
    }
    byte[] body = json instanceof String text ? text.getBytes(UTF_8) : JSON.writeValueAsBytes(json);
    return send(method, path, body, "Content-Type", "application/json");
  }

  public Reply send(String method, String path, byte[] body, String... headers) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(base + path))
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
            .headers(headers)
            .timeout(Duration.ofMinutes(5))
            .build();
    try {
      HttpResponse<String> response = CLIENT.send(request, HttpResponse.BodyHandlers.ofString());
      return new Reply(response.statusCode(), response.headers(), response.body());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    } catch (InterruptedException error) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(error);
    }
  }
}
