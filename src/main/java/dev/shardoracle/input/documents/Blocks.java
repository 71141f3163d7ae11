package dev.shardoracle.input.documents;

import dev.shardoracle.input.Body;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** Cuts a body into blocks of whole records, so that each can be parsed apart. */
final class Blocks {
  private static final int SIZE = 64 << 10;

  /** Parsing a block takes several times its size: as characters, and as what is read from it. */
  private static final int BYTES_A_LONG_LINE_BYTE = 6;

  /** Finds where the last whole record ends. */
  interface Cutter {
    /** The length of the whole records at the start of the bytes, or 0 if there is none. */
    int wholeLength(byte[] bytes, int length);
  }

  /**
   * Takes blocks in order, and may keep their bytes. {@code offset} counts from the body's start.
   */
  interface Sink {
    void accept(byte[] bytes, int length, long offset);
  }

  private Blocks() {}

  /** The last block is whatever the cutter left, and may be empty. */
  static void cut(Body body, Budget budget, Cutter cutter, Sink sink) {
    try (InputStream in = body.open()) {
      byte[] bytes = in.readNBytes(SIZE);
      int length = bytes.length;
      long offset = 0;
      int longest = SIZE;
      for (boolean more = length == SIZE; more; more = length == bytes.length) {
        budget.checkTime();
        int whole = cutter.wholeLength(bytes, length);
        int rest = length - whole;
        budget.require(Limit.LINE_BYTES, rest, "bytes in one line");
        int size = Math.max(SIZE, (int) Math.min(2L * rest, budget.limit(Limit.LINE_BYTES) + 1));
        if (size > longest) {
          budget.reserve((long) (size - longest) * BYTES_A_LONG_LINE_BYTE);
          longest = size;
        }
        byte[] next = Arrays.copyOfRange(bytes, whole, whole + size);
        if (whole > 0) {
          sink.accept(bytes, whole, offset);
        }
        offset += whole;
        bytes = next;
        length = rest + in.readNBytes(bytes, rest, size - rest);
      }
      int whole = cutter.wholeLength(bytes, length);
      if (whole > 0) {
        sink.accept(bytes, whole, offset);
      }
      sink.accept(Arrays.copyOfRange(bytes, whole, length), length - whole, offset + whole);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
