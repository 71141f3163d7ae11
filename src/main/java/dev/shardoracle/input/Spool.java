package dev.shardoracle.input;

import dev.shardoracle.refusal.Budget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.apache.commons.io.input.AbstractInputStream;
import org.jspecify.annotations.Nullable;

/** Bytes kept for reading again: in memory if few, else in a temporary file. */
final class Spool implements AutoCloseable {
  private static final int MEMORY_BYTES = 128 << 10;

  private final byte[] head;
  private @Nullable FileChannel file;

  Spool(InputStream source, Budget budget) throws IOException {
    head = source.readNBytes(MEMORY_BYTES);
    if (head.length < MEMORY_BYTES) {
      return;
    }
    file = TemporaryFile.open();
    try {
      OutputStream out = Channels.newOutputStream(file);
      for (int count = head.length; count > 0; count = source.readNBytes(head, 0, head.length)) {
        budget.reserveDisk(count);
        out.write(head, 0, count);
      }
    } catch (IOException | RuntimeException error) {
      close();
      throw error;
    }
  }

  InputStream open(long offset) {
    FileChannel channel = file;
    if (channel == null) {
      return new ByteArrayInputStream(head, (int) offset, head.length);
    }
    return new AbstractInputStream() {
      private long position = offset;

      @Override
      public int read(byte[] bytes, int start, int length) throws IOException {
        int count = channel.read(ByteBuffer.wrap(bytes, start, length), position);
        position += Math.max(0, count);
        return count;
      }

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }
    };
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
