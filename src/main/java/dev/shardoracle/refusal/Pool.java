package dev.shardoracle.refusal;

import java.util.concurrent.TimeUnit;

/** Bytes, of heap or of temporary disk, that all requests share. */
public final class Pool {
  /** A request that holds no more than this may use the part that is kept from larger ones. */
  private static final long SMALL_SHARE = 4 << 20;

  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final String what;
  private final String setting;
  private final long capacity;
  private final long keptForSmall;
  private long used;
  private boolean someoneWaits;

  /** {@code keptForSmall} comes on top of {@code capacity}, which is the most for one request. */
  public Pool(String what, String setting, long capacity, long keptForSmall) {
    this.what = what;
    this.setting = setting;
    this.capacity = capacity;
    this.keptForSmall = keptForSmall;
  }

  public synchronized long used() {
    return used;
  }

  /** Takes bytes for a request that already holds {@code held}. */
  synchronized void take(long bytes, long held) {
    if (bytes > capacity - held) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "This request needs more than the %d bytes of %s that the service has. Send less, or raise %s.",
          capacity, what, setting);
    }
    boolean small = held + bytes <= SMALL_SHARE;
    if (!small && bytes > capacity - used && !someoneWaits) {
      awaitRoom(bytes);
    }
    if (bytes - (small ? keptForSmall : 0) > capacity - used) {
      throw Code.BUSY.refuse("Other requests are using the service's %s. Try again shortly.", what);
    }
    used += bytes;
  }

  synchronized void give(long bytes) {
    used -= bytes;
    notifyAll();
  }

  /**
   * Requests that grow side by side run out together. The first waits for what the others give back
   * when they are refused, so that one of them finishes.
   */
  private synchronized void awaitRoom(long bytes) {
    someoneWaits = true;
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    try {
      while (bytes > capacity - used && deadline - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    } finally {
      someoneWaits = false;
    }
  }
}
