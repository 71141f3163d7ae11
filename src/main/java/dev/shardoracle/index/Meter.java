package dev.shardoracle.index;

import dev.shardoracle.refusal.Budget;

/** One thread's small allocations, reserved from the budget a chunk at a time. */
public final class Meter {
  private static final int CHUNK = 64 << 10;

  private final Budget budget;
  private long used;
  private long reserved;

  public Meter(Budget budget) {
    this.budget = budget;
  }

  public void add(long bytes) {
    used += bytes;
    if (used > reserved + CHUNK) {
      settle();
    }
  }

  /** Reserves what is still owed. Call it on a meter that has stopped growing, but is kept. */
  public void settle() {
    budget.reserve(used - reserved);
    reserved = used;
  }

  /** Gives everything back, once what was counted is garbage. */
  public void release() {
    budget.release(reserved);
    used = 0;
    reserved = 0;
  }
}
