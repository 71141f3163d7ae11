package dev.shardoracle.input.documents;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.lucene.util.BitUtil;

/** Cuts a body into blocks of whole records, so that each can be parsed apart. */
final class Blocks {
  static final int USUAL_BYTES = 64 << 10;

  private static final long EACH_BYTE = 0x0101010101010101L;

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
  static void cut(InputStream body, int blockBytes, Budget budget, Cutter cutter, Sink sink) {
    try (InputStream in = body) {
      byte[] bytes = in.readNBytes(blockBytes);
      int length = bytes.length;
      long offset = 0;
      int longest = USUAL_BYTES;
      for (boolean more = length == blockBytes; more; more = length == bytes.length) {
        budget.checkTime();
        int whole = cutter.wholeLength(bytes, length);
        int rest = length - whole;
        budget.require(Limit.LINE_BYTES, rest, "bytes in one line");
        int size =
            Math.max(blockBytes, (int) Math.min(2L * rest, budget.limit(Limit.LINE_BYTES) + 1));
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

  /** The place of the next such character, or {@code length}. It tests eight bytes at a time. */
  static int find(char wanted, byte[] bytes, int start, int length) {
    int at = start;
    for (; at + Long.BYTES <= length; at += Long.BYTES) {
      long zeroWhereFound = (long) BitUtil.VH_LE_LONG.get(bytes, at) ^ (EACH_BYTE * wanted);
      long found = (zeroWhereFound - EACH_BYTE) & ~zeroWhereFound & (EACH_BYTE << 7);
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    while (at < length && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  /**
   * The place after the last line end in a range, or 0. A carriage return in the last byte may be
   * half of a CRLF, so it ends no line yet.
   */
  static int afterLastLine(byte[] bytes, int start, int end) {
    for (int at = end - 1; at >= start; at--) {
      if (bytes[at] == '\n' || (bytes[at] == '\r' && at < end - 1)) {
        return at + 1;
      }
    }
    return 0;
  }
}
