package dev.shardoracle.refusal;

import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * What one request may spend. Work that grows with the input reserves its heap here before it
 * allocates, and calls {@link #checkTime} now and then. Safe to share among threads; both calls are
 * for chunks of work, not for each document.
 */
public final class Budget implements AutoCloseable {
  /** Heap that a request may use unasked, so that small requests are never told to wait. */
  public static final long FREE_BYTES = 512 << 10;

  private final Map<Limit, Long> limits;
  private final Pool memory;
  private final Pool disk;
  private final Semaphore heavyPlaces;
  private final long started = System.nanoTime();
  private long heapBytes;
  private long diskBytes;
  private boolean heavy;
  private boolean closed;

  public Budget(Map<Limit, Long> limits, Pool memory, Pool disk, Semaphore heavyPlaces) {
    this.limits = limits;
    this.memory = memory;
    this.disk = disk;
    this.heavyPlaces = heavyPlaces;
  }

  /** The default limits, and nobody to share with. */
  public static Budget standalone() {
    Pool endless = new Pool("space", "nothing", Long.MAX_VALUE);
    return new Budget(Map.of(), endless, endless, new Semaphore(1));
  }

  public long limit(Limit limit) {
    return limits.getOrDefault(limit, limit.standard());
  }

  /** Refuses an amount past its limit. {@code what} is a plural noun: "documents". */
  public void require(Limit limit, long amount, String what) {
    if (amount > limit(limit)) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "The request has at least %d %s, and the limit is %d. Send less, or raise %s.",
          amount, what, limit(limit), limit.setting());
    }
  }

  public void checkTime() {
    if (TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started) >= limit(Limit.SECONDS)) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "The request ran past its %d seconds. Send less, or raise %s.",
          limit(Limit.SECONDS), Limit.SECONDS.setting());
    }
  }

  /** Takes one of the few places for heavy requests, if this one has none yet. */
  public synchronized void admitHeavy() {
    requireOpen();
    if (!heavy && !heavyPlaces.tryAcquire()) {
      throw Code.BUSY.refuse("Every place for a large request is taken. Try again shortly.");
    }
    heavy = true;
  }

  /** Reserves heap until {@link #release} or the end of the request. */
  public synchronized void reserve(long bytes) {
    requireOpen();
    long more = pooled(heapBytes + bytes) - pooled(heapBytes);
    if (more > 0) {
      admitHeavy();
      memory.take(more, pooled(heapBytes));
    }
    heapBytes += bytes;
  }

  public synchronized void release(long bytes) {
    long left = Math.max(0, heapBytes - bytes);
    memory.give(pooled(heapBytes) - pooled(left));
    heapBytes = left;
  }

  /** Reserves temporary disk until the end of the request. */
  public synchronized void reserveDisk(long bytes) {
    requireOpen();
    disk.take(bytes, diskBytes);
    diskBytes += bytes;
  }

  @Override
  public synchronized void close() {
    release(heapBytes);
    disk.give(diskBytes);
    diskBytes = 0;
    if (heavy) {
      heavyPlaces.release();
    }
    heavy = false;
    closed = true;
  }

  /** A worker that outlives its refused request must not take what nobody will give back. */
  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("The request has ended");
    }
  }

  private static long pooled(long bytes) {
    return Math.max(0, bytes - FREE_BYTES);
  }
}
