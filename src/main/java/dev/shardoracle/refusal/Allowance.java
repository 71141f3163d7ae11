package dev.shardoracle.refusal;

/**
 * Heap that one thread takes from a budget in many small amounts, and gives back at once. Taking
 * also watches the clock, since all long work here allocates as it goes.
 */
public final class Allowance implements AutoCloseable {
  private static final int CHUNK = 16 << 10;

  private final Budget budget;
  private long reserved;
  private long owed;

  public Allowance(Budget budget) {
    this.budget = budget;
  }

  public Budget budget() {
    return budget;
  }

  public void take(long bytes) {
    owed += bytes;
    if (owed >= CHUNK) {
      budget.checkTime();
      settle();
    }
  }

  /** Reserves what is still owed. Call it when no more will be taken, but the heap is kept. */
  public void settle() {
    budget.reserve(owed);
    reserved += owed;
    owed = 0;
  }

  /** Gives everything back, once it is garbage. More may be taken afterwards. */
  @Override
  public void close() {
    if (reserved > 0) {
      budget.release(reserved);
    }
    reserved = 0;
    owed = 0;
  }
}
