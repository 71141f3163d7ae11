package dev.shardoracle.input;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** A request's bytes as they arrive, held to the limits on size and pace. */
public final class Upload extends ProxyInputStream {
  /** A longer body makes its request a heavy one. */
  private static final long LIGHT_BYTES = 1 << 20;

  private final Budget budget;
  private final Pace pace;
  private long total;
  private long began;

  /** {@code length} is the declared length, or -1. */
  public Upload(InputStream source, long length, Budget budget) {
    super(source);
    this.budget = budget;
    this.pace = new Pace(budget);
    admit(length);
  }

  @Override
  protected void beforeRead(int wanted) {
    began = System.nanoTime();
  }

  @Override
  protected void afterRead(int count) {
    if (count > 0) {
      total += count;
      admit(total);
      pace.moved(count, began);
    }
  }

  @Override
  protected void handleIOException(IOException error) {
    throw Pace.tooSlow();
  }

  /** The server owns the connection, and reads off what a refused request left unread. */
  @Override
  public void close() {}

  private void admit(long bytes) {
    budget.require(Limit.BODY_BYTES, bytes, "bytes of body");
    if (bytes > LIGHT_BYTES) {
      budget.admitHeavy();
    }
  }
}
