package dev.shardoracle.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import javax.net.ssl.SSLContext;

/** A server on loopback that misbehaves in the ways that a real node cannot be told to. */
public final class StubCluster implements AutoCloseable {
  public record Request(String method, String target, String authorization, String body) {}

  /** A status of zero sends the headers of a 200, then stalls. */
  public record Response(int status, String body) {
    public static Response ok(String body) {
      return new Response(200, body);
    }
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Request> requests = new CopyOnWriteArrayList<>();
  private volatile Function<Request, Response> behaviour = request -> Response.ok("{}");

  /** Speaks TLS if given a context. */
  public StubCluster(SSLContext tls) throws IOException {
    InetSocketAddress address = new InetSocketAddress("127.0.0.1", 0);
    server = tls == null ? HttpServer.create(address, 200) : HttpsServer.create(address, 200);
    if (server instanceof HttpsServer secure) {
      secure.setHttpsConfigurator(new HttpsConfigurator(tls));
    }
    server.setExecutor(threads);
    server.createContext("/", this::handle);
    server.start();
  }

  /** Cluster state for one index with default routing shards, as OpenSearch 3.5 prints it. */
  public static Response state(String index, int shards, int routingShards) {
    return Response.ok(
        """
        {"cluster_name": "stub", "metadata": {"indices": {"%s": {"routing_num_shards": %d, "settings": {"index":
          {"number_of_shards": "%d", "uuid": "u", "version": {"created": "137267827"}}}}}}}"""
            .formatted(index, routingShards, shards));
  }

  public Http http() {
    return new Http(
        (server instanceof HttpsServer ? "https" : "http")
            + "://127.0.0.1:"
            + server.getAddress().getPort());
  }

  /** Also forgets the requests so far. */
  public void answer(Function<Request, Response> next) {
    behaviour = next;
    requests.clear();
  }

  public List<Request> requests() {
    return requests;
  }

  private void handle(HttpExchange exchange) throws IOException {
    Request request =
        new Request(
            exchange.getRequestMethod(),
            exchange.getRequestURI().toString(),
            exchange.getRequestHeaders().getFirst("Authorization"),
            new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
    requests.add(request);
    Response response = behaviour.apply(request);
    byte[] body = response.body().getBytes(StandardCharsets.UTF_8);
    exchange.getResponseHeaders().add("Location", "/elsewhere");
    exchange.sendResponseHeaders(response.status() == 0 ? 200 : response.status(), 0);
    exchange.getResponseBody().write(body);
    exchange.getResponseBody().flush();
    if (response.status() != 0) {
      exchange.close();
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
