package dev.shardoracle.cluster;

import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.IndexName;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;

/**
 * Sends requests to the cluster, and turns every way in which that fails into a refusal. Paths are
 * this package's own, with a checked and encoded name at most. Redirects are not followed.
 */
final class ClusterClient {
  private static final int LONGEST_CAUSE = 300;

  /** Bounds what is read where no request's budget does. */
  private static final int MOST_METADATA_BYTES = 4 << 20;

  private final Connection connection;
  private final HttpClient http;

  ClusterClient(Connection connection) {
    this.connection = connection;
    HttpClient.Builder builder =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(connection.timeout());
    if (connection.tls() != null) {
      builder.sslContext(connection.tls());
    }
    http = builder.build();
  }

  /** A name as one segment of a path. */
  static String segment(String name) {
    if (!IndexName.isPossible(name)) {
      throw Code.INVALID_VALUE.refuse(
          "index is %s, which no index can be named. Give one name.", Refusal.quote(name));
    }
    return "/" + URLEncoder.encode(name, StandardCharsets.UTF_8);
  }

  static Refusal unreadable(String wanted) {
    return Code.CLUSTER_ERROR.refuse(
        "The cluster's answer is not %s. Check that SHARD_ORACLE_CLUSTER_URL names OpenSearch's HTTP port.",
        wanted);
  }

  /** A small answer, as a tree. */
  JsonNode get(String path) {
    try (Exchange exchange = start("GET", path, null, null)) {
      return tree(exchange.await());
    }
  }

  static JsonNode tree(InputStream answer) {
    try {
      return Json.MAPPER.readTree(answer);
    } catch (JacksonException notJson) {
      throw unreadable("JSON");
    }
  }

  /** Sends a request without waiting. With a budget, the answer's bytes are reserved there. */
  Exchange start(String method, String path, @Nullable Object body, @Nullable Budget budget) {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(connection.url() + path));
    request.header("Accept", "application/json").timeout(connection.timeout());
    if (connection.authorization() != null) {
      request.header("Authorization", connection.authorization());
    }
    if (body != null) {
      // Escapes carry a lone surrogate to the cluster, which UTF-8 could not.
      byte[] bytes =
          Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsBytes(body);
      request
          .header("Content-Type", "application/json")
          .method(method, HttpRequest.BodyPublishers.ofByteArray(bytes));
    }
    return new Exchange(request.build(), budget);
  }

  /** The cluster's own words on an error, fit to pass on. */
  String cause(JsonNode error) {
    JsonNode root = error.has("root_cause") ? error.at("/root_cause/0") : error;
    String type = root.path("type").asString("").replace("_exception", "").replace('_', ' ');
    String text =
        (type + ": " + root.path("reason").asString(""))
            .replaceAll("^: |: $|\\b(\\w+\\.)*\\w+Exception\\b", "");
    return text.isBlank()
        ? "it gave no reason"
        : StringUtils.abbreviate(connection.withoutSecrets(text), LONGEST_CAUSE);
  }

  /** One request in flight. The timeout covers its whole answer, not only the first byte. */
  final class Exchange implements AutoCloseable {
    private final long started = System.nanoTime();
    private final List<InputStream> chunks = new ArrayList<>();
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private final CompletableFuture<?> sending;
    private final @Nullable Budget budget;
    private long bytes;

    @SuppressWarnings("FutureReturnValueIgnored") // Its outcome goes to status.
    private Exchange(HttpRequest request, @Nullable Budget budget) {
      this.budget = budget;
      CompletableFuture<HttpResponse<Void>> response =
          http.sendAsync(
              request,
              HttpResponse.BodyHandlers.ofByteArrayConsumer(
                  chunk -> chunk.ifPresent(this::receive)));
      response.whenComplete(
          (answer, error) -> {
            if (error == null) {
              status.complete(answer.statusCode());
            } else {
              status.completeExceptionally(error);
            }
          });
      sending = response;
    }

    private synchronized void receive(byte[] chunk) {
      if (status.isDone()) {
        return;
      }
      try {
        if (budget != null) {
          budget.reserve(chunk.length);
        } else if (bytes + chunk.length > MOST_METADATA_BYTES) {
          throw Code.CLUSTER_ERROR.refuse(
              "The cluster's answer is over %d bytes. If index names an alias of very many indices, name one of them.",
              MOST_METADATA_BYTES);
        }
        bytes += chunk.length;
        chunks.add(new ByteArrayInputStream(chunk));
      } catch (Refusal tooLarge) {
        status.completeExceptionally(tooLarge);
      }
    }

    /** The body of a 200, which can be read once. */
    InputStream await() {
      return await(connection.timeout());
    }

    InputStream await(Duration timeout) {
      int code;
      try {
        code = status.get(timeout.toNanos() - (System.nanoTime() - started), TimeUnit.NANOSECONDS);
      } catch (ExecutionException | TimeoutException error) {
        throw failure(error);
      } catch (InterruptedException error) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException(error);
      }
      InputStream body = new SequenceInputStream(Collections.enumeration(chunks));
      if (code != 200) {
        throw refusal(code, body);
      }
      return body;
    }

    synchronized long bytes() {
      return bytes;
    }

    /** Hangs up if the answer is still coming, and frees its bytes. */
    @Override
    public void close() {
      synchronized (this) {
        status.cancel(false);
        if (budget != null) {
          budget.release(bytes);
        }
        bytes = 0;
      }
      sending.cancel(true);
    }
  }

  private Refusal refusal(int status, InputStream body) {
    if (status == 401 || status == 403) {
      // Its reason would name the user.
      return Code.CLUSTER_ERROR.refuse(
          "The cluster refused with HTTP %d. Check the service's cluster credentials, that they may read this index and the cluster state, and that the index has no read block.",
          status);
    }
    if (status / 100 == 3) {
      return Code.CLUSTER_ERROR.refuse(
          "The cluster redirected with HTTP %d, which is never followed. Set SHARD_ORACLE_CLUSTER_URL to its final address.",
          status);
    }
    String cause;
    try {
      cause = cause(tree(body).path("error"));
    } catch (Refusal notJson) {
      cause = "it gave no reason";
    }
    return (status == 504 ? Code.CLUSTER_TIMEOUT : Code.CLUSTER_ERROR)
        .refuse(
            "The cluster refused with HTTP %d: %s. Put that right, and try again.", status, cause);
  }

  private Refusal failure(Exception error) {
    Refusal refusal = ExceptionUtils.throwableOfType(error, Refusal.class);
    if (refusal != null) {
      return refusal;
    }
    if (error instanceof TimeoutException || has(error, HttpTimeoutException.class)) {
      return Code.CLUSTER_TIMEOUT.refuse(
          "The cluster did not answer within %d ms. Try again, or raise SHARD_ORACLE_CLUSTER_TIMEOUT.",
          connection.timeout().toMillis());
    }
    String cause;
    if (has(error, GeneralSecurityException.class)) {
      cause =
          "its TLS certificate is not trusted, or is for another host. Name its CA in SHARD_ORACLE_CLUSTER_SSL_BUNDLE";
    } else if (has(error, SSLException.class)) {
      cause = "the TLS handshake failed. Check that it speaks TLS on that port";
    } else if (has(error, UnresolvedAddressException.class)) {
      cause = "its host name is not known. Check SHARD_ORACLE_CLUSTER_URL";
    } else if (has(error, ConnectException.class)) {
      cause = "the connection was refused. Check that it is up, and SHARD_ORACLE_CLUSTER_URL";
    } else {
      cause =
          "the connection closed before a whole answer. Check that it is up, and whether it needs https";
    }
    return Code.CLUSTER_ERROR.refuse("The cluster cannot be read: %s.", cause);
  }

  private static boolean has(Throwable error, Class<? extends Throwable> kind) {
    return ExceptionUtils.indexOfType(error, kind) >= 0;
  }
}
