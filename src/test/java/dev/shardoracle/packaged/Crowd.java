package dev.shardoracle.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Packaged;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Many callers at once, beside one who checks all the while that small requests are answered. */
final class Crowd {
  private Crowd() {}

  static <T> List<T> of(int callers, Packaged service, Callable<T> call) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(callers);
    try {
      List<Future<T>> pending = Stream.generate(() -> threads.submit(call)).limit(callers).toList();
      do {
        assertSmallRequestsAreAnswered(service);
        Thread.sleep(20);
      } while (!pending.stream().allMatch(Future::isDone));
      List<T> results = new ArrayList<>();
      for (Future<T> result : pending) {
        results.add(result.get());
      }
      return results;
    } finally {
      threads.shutdownNow();
    }
  }

  static void assertSmallRequestsAreAnswered(Packaged service) {
    Http http = service.http();
    http.get("/livez").ok();
    http.get("/readyz").ok();
    assertThat(http.get("/route?number_of_shards=8&id=user-42").ok().at("/docs/0/shard").asInt())
        .isEqualTo(Inputs.shardOfEight("user-42"));
    String batch = new String(Inputs.ids(2_000), UTF_8);
    assertThat(http.post("/route?number_of_shards=8", "text/plain", batch).ok().path("docs"))
        .hasSize(2_000);
  }
}
