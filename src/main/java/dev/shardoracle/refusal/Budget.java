package dev.shardoracle.refusal;

import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * What one request may spend. Work that grows with the input reserves its heap here before it
 * allocates, and calls {@link #checkTime} now and then. Safe to share among threads; both calls are
 * for chunks of work, not for each document.
 *
 * <p>A small request runs on a turn, and pays for nothing: turns are few, so their heap is bounded.
 * One that may take long gives up its turn and pays from the shared memory, so that nobody waits
 * behind it. A large one also needs one of the few heavy places.
 */
public final class Budget implements AutoCloseable {
  /** Heap that a request may use unasked, so that small requests are never refused. */
  public static final long FREE_BYTES = 512 << 10;

  /** A request that reserves more is a heavy one. */
  private static final long LIGHT_BYTES = 16 << 20;

  /** The server's buffers for a request in progress, and a small body. */
  private static final long CONNECTION_BYTES = 256 << 10;

  /** The free bytes, and the buffers of readers and writers. */
  private static final long TURN_BYTES = FREE_BYTES + (768 << 10);

  private static final long LONGEST_TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final Map<Limit, Long> limits;
  private final Capacity shared;
  private final long started = System.nanoTime();
  private long heapBytes;
  private long paidBytes;
  private long diskBytes;
  private boolean onTurn;
  private boolean waiting;
  private boolean aside;
  private boolean heavy;
  private boolean closed;

  public Budget(Map<Limit, Long> limits, Capacity shared) {
    this.limits = limits;
    this.shared = shared;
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
    long nanos = System.nanoTime() - started;
    if (TimeUnit.NANOSECONDS.toSeconds(nanos) >= limit(Limit.SECONDS)) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "The request ran past its %d seconds. Send less, or raise %s.",
          limit(Limit.SECONDS), Limit.SECONDS.setting());
    }
    if (nanos > LONGEST_TURN_NANOS) {
      stepAsideIfThereIsRoom();
    }
  }

  /** Waits for a turn, unless the request has stepped aside. */
  public synchronized void takeTurn() {
    if (!aside && !onTurn) {
      shared.turns().acquireUninterruptibly();
      onTurn = true;
    }
  }

  /** Call it when the work is done, and only a short answer is left to send. */
  public synchronized void endTurn() {
    if (onTurn) {
      shared.turns().release();
    }
    onTurn = false;
  }

  /**
   * Call it before waiting on the client with only a small body in hand. It takes no shared memory,
   * which others may have used up; the places are few enough to bound it.
   */
  public synchronized void waitOnClient() {
    requireOpen();
    if (!waiting) {
      if (!shared.waitingPlaces().tryAcquire()) {
        throw Code.BUSY.refuse("The service is waiting on too many clients. Try again shortly.");
      }
      waiting = true;
    }
  }

  /** Call it before work that may take long or wait on another machine. */
  public synchronized void stepAside() {
    if (!aside) {
      waitOnClient();
      pay(CONNECTION_BYTES + TURN_BYTES);
      aside = true;
      endTurn();
    }
  }

  /** Takes one of the few places for heavy requests, if this one has none yet. */
  public synchronized void admitHeavy() {
    requireOpen();
    if (!heavy && !shared.heavyPlaces().tryAcquire()) {
      throw Code.BUSY.refuse("Every place for a large request is taken. Try again shortly.");
    }
    heavy = true;
    stepAside();
  }

  /** Reserves heap until {@link #release} or the end of the request. */
  public synchronized void reserve(long bytes) {
    requireOpen();
    long more = pooled(heapBytes + bytes) - pooled(heapBytes);
    if (more > 0) {
      if (heapBytes + bytes > LIGHT_BYTES) {
        admitHeavy();
      }
      stepAside();
      pay(more);
    }
    heapBytes += bytes;
  }

  public synchronized void release(long bytes) {
    long left = Math.max(0, heapBytes - bytes);
    refund(pooled(heapBytes) - pooled(left));
    heapBytes = left;
  }

  /** Reserves temporary disk until the end of the request. */
  public synchronized void reserveDisk(long bytes) {
    requireOpen();
    shared.disk().take(bytes, diskBytes);
    diskBytes += bytes;
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    heapBytes = 0;
    refund(paidBytes);
    if (diskBytes > 0) {
      shared.disk().give(diskBytes);
    }
    if (heavy) {
      shared.heavyPlaces().release();
    }
    if (waiting) {
      shared.waitingPlaces().release();
    }
    endTurn();
  }

  /** For a small request that is taking long, or may. It is never refused. */
  public synchronized void stepAsideIfThereIsRoom() {
    try {
      if (onTurn) {
        stepAside();
      }
    } catch (Refusal full) {
      // It keeps its turn, since a small request is never refused for want of room.
    }
  }

  private void pay(long bytes) {
    shared.memory().take(bytes, paidBytes);
    paidBytes += bytes;
  }

  private void refund(long bytes) {
    if (bytes > 0) {
      shared.memory().give(bytes);
      paidBytes -= bytes;
    }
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
