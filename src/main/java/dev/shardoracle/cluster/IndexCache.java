package dev.shardoracle.cluster;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Indices;
import dev.shardoracle.routing.Target;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Indices as they were at most a second before the call. Age counts from when the cluster was
 * asked, not from when it answered. An index in steady use is read again in the background before
 * its second is up, so that its callers never wait. Failures and missing indices are not kept.
 */
final class IndexCache {
  private static final Duration OLDEST = Duration.ofSeconds(1);
  private static final long RENEW_NANOS = OLDEST.toNanos() * 2 / 3;
  private static final int MOST_INDICES = 1_000;
  private static final int RENEWERS = 4;

  private final class Reading {
    private final long asked = clock.getAsLong();
    private final CompletableFuture<Optional<Target>> index = new CompletableFuture<>();
    private final AtomicBoolean renewed = new AtomicBoolean();

    boolean found() {
      return index.isDone() && !index.isCompletedExceptionally() && index.join().isPresent();
    }
  }

  private final Cache<String, Reading> readings = shortLived();

  /** With every thread busy a renewal is dropped, and the next caller reads for itself. */
  private final ExecutorService renewers =
      new ThreadPoolExecutor(
          0,
          RENEWERS,
          1,
          TimeUnit.MINUTES,
          new SynchronousQueue<>(),
          work -> {
            Thread thread = new Thread(work, "cluster-renewal");
            thread.setDaemon(true);
            return thread;
          },
          new ThreadPoolExecutor.DiscardPolicy());

  private final Indices cluster;
  private final WaitingRoom room;
  private final LongSupplier clock;

  IndexCache(Indices cluster, WaitingRoom room, LongSupplier nanoClock) {
    this.cluster = cluster;
    this.room = room;
    this.clock = nanoClock;
  }

  /** A cache, by index name, of what the cluster said within the last second. */
  static <T> Cache<String, T> shortLived() {
    return Caffeine.newBuilder()
        .maximumSize(MOST_INDICES)
        .expireAfterWrite(OLDEST)
        .executor(Runnable::run)
        .build();
  }

  @Nullable Target find(String name) {
    long now = clock.getAsLong();
    Reading reading = readings.getIfPresent(name);
    if (reading == null || !isFresh(reading, now) || !reading.found()) {
      return room.during(() -> await(name, now)).orElse(null);
    }
    if (now - reading.asked > RENEW_NANOS && !reading.renewed.getAndSet(true)) {
      renewers.execute(() -> renew(name, reading));
    }
    return reading.index.join().orElse(null);
  }

  void forget(String name) {
    readings.invalidate(name);
  }

  /** Shares a reading that is under way, or makes one. */
  private Optional<Target> await(String name, long now) {
    Reading own = new Reading();
    Reading shared =
        readings
            .asMap()
            .merge(
                name,
                own,
                (old, fresh) ->
                    isFresh(old, now) && (old.found() || !old.index.isDone()) ? old : fresh);
    if (own.equals(shared)) {
      read(name, own);
    }
    try {
      return requireNonNull(shared).index.join();
    } catch (CompletionException error) {
      throw error.getCause() instanceof Refusal refusal ? refusal : error;
    }
  }

  private void renew(String name, Reading old) {
    Reading fresh = new Reading();
    read(name, fresh);
    readings.asMap().replace(name, old, fresh);
  }

  private void read(String name, Reading reading) {
    try {
      reading.index.complete(Optional.ofNullable(cluster.find(name)));
    } catch (RuntimeException | Error error) {
      reading.index.completeExceptionally(error);
    }
  }

  private static boolean isFresh(Reading reading, long now) {
    return now - reading.asked < OLDEST.toNanos();
  }
}
