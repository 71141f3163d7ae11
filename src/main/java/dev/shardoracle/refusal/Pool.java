package dev.shardoracle.refusal;

import java.util.concurrent.atomic.AtomicLong;

/** Bytes, of heap or of temporary disk, that all requests share. */
public final class Pool {
  private final String what;
  private final String setting;
  private final long capacity;
  private final AtomicLong used = new AtomicLong();

  public Pool(String what, String setting, long capacity) {
    this.what = what;
    this.setting = setting;
    this.capacity = capacity;
  }

  public long used() {
    return used.get();
  }

  /** Takes bytes for a request that already holds {@code held}. */
  void take(long bytes, long held) {
    if (bytes > capacity - held) {
      throw Code.LIMIT_EXCEEDED.refuse(
          "This request needs more than the %d bytes of %s that the service has. Send less, or raise %s.",
          capacity, what, setting);
    }
    if (used.addAndGet(bytes) > capacity) {
      give(bytes);
      throw Code.BUSY.refuse("Other requests are using the service's %s. Try again shortly.", what);
    }
  }

  void give(long bytes) {
    used.addAndGet(-bytes);
  }
}
