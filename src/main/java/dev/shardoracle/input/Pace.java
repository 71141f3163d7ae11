package dev.shardoracle.input;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Refusal;
import java.util.concurrent.TimeUnit;

/**
 * Frees the place of a client that sends or reads too slowly. Time spent waiting on the client is
 * debt and bytes moved pay it off, so a fast start buys no right to stall later.
 */
public final class Pace {
  private static final long SLOWEST_BYTES_A_SECOND = 16 << 10;

  private final Budget budget;
  private long debtNanos;

  public Pace(Budget budget) {
    this.budget = budget;
  }

  /** Records a transfer that began at the given {@link System#nanoTime}. */
  public void moved(long bytes, long began) {
    long earned = TimeUnit.SECONDS.toNanos(bytes) / SLOWEST_BYTES_A_SECOND;
    debtNanos = Math.max(0, debtNanos + System.nanoTime() - began - earned);
    if (TimeUnit.NANOSECONDS.toSeconds(debtNanos) >= budget.limit(Limit.WAIT_SECONDS)) {
      throw tooSlow();
    }
    budget.checkTime();
  }

  public static Refusal tooSlow() {
    return Code.SLOW_CLIENT.refuse(
        "The body stopped, or came at under %d bytes a second. Send it whole and faster, or raise %s.",
        SLOWEST_BYTES_A_SECOND, Limit.WAIT_SECONDS.setting());
  }
}
