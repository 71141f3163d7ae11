package dev.shardoracle.input;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** A request's bytes as they arrive, held to the limits on size and pace. */
public final class Upload extends ProxyInputStream {
  /** A body up to this long is read whole before its request takes a turn. */
  private static final int SMALL_BYTES = 64 << 10;

  /** A longer body makes its request a heavy one. */
  private static final long LIGHT_BYTES = 1 << 20;

  /** A parser may hold one long value as bytes, as characters and as a string. */
  private static final int HEAP_BYTES_A_BYTE = 5;

  private final Budget budget;
  private final Pace pace;
  private long total;
  private long reservedFor = SMALL_BYTES;
  private long began;

  private Upload(InputStream source, Budget budget) {
    super(source);
    this.budget = budget;
    this.pace = new Pace(budget);
  }

  /** {@code length} is the declared length, or -1. */
  public static InputStream of(InputStream source, long length, Budget budget) throws IOException {
    Upload upload = new Upload(source, budget);
    upload.admit(length);
    if (length > SMALL_BYTES) {
      return upload;
    }
    if (length < 0 || source.available() < length) {
      budget.waitOnClient();
    }
    byte[] start = upload.readNBytes(length < 0 ? SMALL_BYTES + 1 : (int) length);
    InputStream read = new ByteArrayInputStream(start);
    return start.length > SMALL_BYTES ? new SequenceInputStream(read, upload) : read;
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
    long more = Math.min(bytes, LIGHT_BYTES) - reservedFor;
    if (more > 0) {
      budget.stepAside();
      budget.reserve(more * HEAP_BYTES_A_BYTE);
      reservedFor += more;
    }
  }
}
