package dev.shardoracle.input;

import dev.shardoracle.refusal.Budget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.apache.commons.io.input.AbstractInputStream;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;

/** Bytes kept for reading again: in memory if few, else in a temporary file. */
public final class Spool extends OutputStream {
  private static final int MEMORY_BYTES = 128 << 10;

  private final Budget budget;
  private byte[] latest = new byte[0];
  private int count;
  private @Nullable FileChannel file;

  public Spool(Budget budget) {
    this.budget = budget;
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      if (count == MEMORY_BYTES) {
        spill();
      }
      int part = Math.min(length - done, MEMORY_BYTES - count);
      latest = ArrayUtil.grow(latest, count + part);
      System.arraycopy(bytes, offset + done, latest, count, part);
      count += part;
      done += part;
    }
  }

  private void spill() {
    budget.reserveDisk(count);
    try {
      if (file == null) {
        file = TemporaryFile.open();
      }
      Channels.newOutputStream(file).write(latest, 0, count);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    count = 0;
  }

  /** What has been written from an offset on. Any thread may read it, until the next write. */
  public synchronized InputStream open(long offset) {
    FileChannel channel = file;
    if (channel == null) {
      return new ByteArrayInputStream(latest, (int) offset, count - (int) offset);
    }
    if (count > 0) {
      spill();
    }
    return new AbstractInputStream() {
      private long position = offset;

      @Override
      public int read(byte[] bytes, int start, int length) throws IOException {
        int read = channel.read(ByteBuffer.wrap(bytes, start, length), position);
        position += Math.max(0, read);
        return read;
      }

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }
    };
  }

  @Override
  public synchronized void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
