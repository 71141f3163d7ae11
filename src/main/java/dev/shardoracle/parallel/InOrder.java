package dev.shardoracle.parallel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/**
 * Runs tasks on every core, and hands their results to the calling thread in order. The caller
 * works too, so a small input never changes threads and none waits behind another request.
 */
public final class InOrder<T> implements AutoCloseable {
  private static final int HELPERS =
      Math.min(8, Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
  private static final int WINDOW = 4 + 2 * HELPERS;
  private static final ExecutorService POOL =
      Executors.newFixedThreadPool(
          HELPERS,
          work -> {
            Thread thread = new Thread(work, "worker");
            thread.setDaemon(true);
            return thread;
          });

  /**
   * Only so many may hold a window of results at once. More would fill the heap, and gain nothing.
   */
  private static final Semaphore WINDOWS = new Semaphore(4);

  private final Deque<FutureTask<T>> pending = new ArrayDeque<>();
  private final Consumer<T> consumer;
  private int submitted;
  private boolean hasWindow;

  public InOrder(Consumer<T> consumer) {
    this.consumer = consumer;
  }

  public void submit(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    pending.add(task);
    // The first few run here and now: a small request holds one block at a time.
    hasWindow = hasWindow || (++submitted > WINDOW && WINDOWS.tryAcquire());
    if (!hasWindow) {
      deliverOldest();
      return;
    }
    POOL.execute(task);
    while (!pending.isEmpty() && (pending.size() >= WINDOW || pending.element().isDone())) {
      deliverOldest();
    }
  }

  /** Delivers everything that was submitted. */
  public void finish() {
    while (!pending.isEmpty()) {
      deliverOldest();
    }
  }

  private void deliverOldest() {
    FutureTask<T> oldest = pending.element();
    // Running a task that has been started does nothing, so this takes only unclaimed work.
    for (Iterator<FutureTask<T>> tasks = pending.iterator();
        tasks.hasNext() && !oldest.isDone(); ) {
      tasks.next().run();
    }
    try {
      consumer.accept(pending.remove().get());
    } catch (ExecutionException error) {
      if (error.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw new IllegalStateException(error);
    } catch (InterruptedException error) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(error);
    }
  }

  @Override
  public void close() {
    pending.forEach(task -> task.cancel(false));
    if (hasWindow) {
      WINDOWS.release();
    }
    hasWindow = false;
  }
}
