package dev.shardoracle.cluster;

import dev.shardoracle.refusal.Code;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Bounds the server threads that wait on the cluster, so that a slow cluster leaves the others to
 * calls that do not need it. While the cluster answers promptly, a burst just queues for a moment.
 */
final class WaitingRoom {
  private static final int PLACES = 24;
  private static final long PROMPT_NANOS = TimeUnit.MILLISECONDS.toNanos(750);

  /** When each waiter came in, earliest first. */
  private final Deque<Long> arrivals = new ArrayDeque<>();

  <T> T during(Supplier<T> wait) {
    Long arrival = enter();
    try {
      return wait.get();
    } finally {
      leave(arrival);
    }
  }

  private synchronized Long enter() {
    while (arrivals.size() >= PLACES) {
      long patience = PROMPT_NANOS - (System.nanoTime() - arrivals.element());
      if (patience <= 0) {
        throw Code.CLUSTER_TIMEOUT.refuse(
            "The cluster is slow, and %d calls are already waiting for it. Try again shortly.",
            PLACES);
      }
      try {
        TimeUnit.NANOSECONDS.timedWait(this, patience);
      } catch (InterruptedException error) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException(error);
      }
    }
    Long arrival = System.nanoTime();
    arrivals.add(arrival);
    return arrival;
  }

  private synchronized void leave(Long arrival) {
    arrivals.remove(arrival);
    notifyAll();
  }
}
