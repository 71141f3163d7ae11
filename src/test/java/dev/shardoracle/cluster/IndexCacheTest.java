package dev.shardoracle.cluster;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Indices;
import dev.shardoracle.routing.Target;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

class IndexCacheTest {
  private final AtomicLong millis = new AtomicLong();
  private final AtomicInteger reads = new AtomicInteger();

  /** The index has as many shards as it has been read times. */
  private IndexCache cache(Runnable duringRead) {
    Indices cluster =
        name -> {
          duringRead.run();
          return Target.of(Geometry.of(reads.incrementAndGet()), name);
        };
    return new IndexCache(
        cluster, new WaitingRoom(), () -> TimeUnit.MILLISECONDS.toNanos(millis.get()));
  }

  private static int shards(IndexCache cache) {
    return requireNonNull(cache.find("a")).geometry().shards();
  }

  @Test
  void callsWithinASecondShareOneReading() {
    IndexCache cache = cache(() -> {});
    assertThat(List.of(shards(cache), shards(cache), shards(cache))).containsOnly(1);
    millis.set(1_000);
    assertThat(shards(cache)).isEqualTo(2);
  }

  @Test
  void ageCountsFromTheQuestionNotTheAnswer() {
    IndexCache cache = cache(() -> millis.addAndGet(1_000));
    assertThat(List.of(shards(cache), shards(cache))).containsExactly(1, 2);
  }

  @Test
  void anIndexInUseIsRenewedBeforeItExpires() {
    Set<String> readers = ConcurrentHashMap.newKeySet();
    IndexCache cache = cache(() -> readers.add(Thread.currentThread().getName()));
    shards(cache);
    millis.set(800);
    assertThat(shards(cache)).isOne();
    Awaitility.await().until(() -> shards(cache) == 2);
    assertThat(readers).contains("cluster-renewal");
  }

  @Test
  void aFailureNeverFallsBackOnAnOldReadingAndIsNotKept() {
    AtomicBoolean down = new AtomicBoolean();
    IndexCache cache =
        cache(
            () -> {
              if (down.get()) {
                throw Code.CLUSTER_ERROR.refuse("down");
              }
            });
    shards(cache);
    down.set(true);
    millis.set(1_000);
    assertThatThrownBy(() -> shards(cache)).isInstanceOf(Refusal.class);
    down.set(false);
    assertThat(shards(cache)).isEqualTo(2);
  }
}
