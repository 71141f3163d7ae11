package dev.shardoracle.web;

import dev.shardoracle.input.Pace;
import dev.shardoracle.refusal.Budget;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * An answer on its way out. A short one is sent in one piece, with its length. A long one is sent
 * in large chunks, to a client that must keep up.
 */
final class Download extends OutputStream {
  private static final int CHUNK = 64 << 10;

  /** An answer up to this long, as of a small batch, is never refused for want of room. */
  private static final int SHORT = 256 << 10;

  private final HttpServletResponse response;
  private final Budget budget;
  private final Pace pace;
  private final ByteArrayOutputStream waiting = new ByteArrayOutputStream(512);
  private boolean started;

  Download(HttpServletResponse response, Budget budget) {
    this.response = response;
    this.budget = budget;
    this.pace = new Pace(budget);
  }

  @Override
  public void write(int oneByte) throws IOException {
    waiting.write(oneByte);
    sendIfFull();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      int part = Math.min(length - done, full() - waiting.size());
      waiting.write(bytes, offset + done, part);
      done += part;
      sendIfFull();
    }
  }

  void finish() throws IOException {
    if (waiting.size() < CHUNK) {
      budget.endTurn();
    } else {
      // The socket may not take this much at once. Without room to wait aside, the turn is kept.
      budget.stepAsideIfThereIsRoom();
    }
    if (!started) {
      response.setContentLength(waiting.size());
    }
    waiting.writeTo(response.getOutputStream());
  }

  private int full() {
    return started ? CHUNK : SHORT;
  }

  private void sendIfFull() throws IOException {
    if (waiting.size() < full()) {
      return;
    }
    if (!started) {
      budget.stepAside();
      started = true;
    }
    long began = System.nanoTime();
    waiting.writeTo(response.getOutputStream());
    pace.moved(waiting.size(), began);
    waiting.reset();
  }
}
