package dev.shardoracle.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardoracle.parallel.InOrder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Goes through a table's rows on every core, if they come in batches. */
final class Slices {
  private static final int ROWS = 512;

  private Slices() {}

  /** Applies {@code work} to runs of rows, on any thread, and delivers its results in order. */
  static <T, R> void map(Table.Rows<T> rows, Function<Table.Rows<T>, R> work, Consumer<R> results) {
    if (!(rows instanceof Table.Batches<T> batches)) {
      results.accept(work.apply(rows));
      return;
    }
    try (InOrder<R> slices = new InOrder<>(results)) {
      batches.forEachBatch(
          batch -> {
            for (int start = 0; start < batch.size(); start += ROWS) {
              List<T> slice = batch.subList(start, Math.min(batch.size(), start + ROWS));
              slices.submit(() -> work.apply(slice::forEach));
            }
          });
      slices.finish();
    }
  }

  /** Writes the rows as {@code writer} would, with {@code separator} between the runs. */
  static <T> void write(
      Table.Rows<T> rows,
      BiConsumer<Table.Rows<T>, OutputStream> writer,
      String separator,
      OutputStream out) {
    if (!(rows instanceof Table.Batches)) {
      writer.accept(rows, out);
      return;
    }
    AtomicInteger lastSize = new AtomicInteger();
    map(
        rows,
        slice -> {
          ByteArrayOutputStream bytes = new ByteArrayOutputStream(lastSize.get() * 9 / 8);
          writer.accept(slice, bytes);
          return bytes;
        },
        bytes -> {
          try {
            if (lastSize.getAndSet(bytes.size()) > 0) {
              out.write(separator.getBytes(UTF_8));
            }
            bytes.writeTo(out);
          } catch (IOException error) {
            throw new UncheckedIOException(error);
          }
        });
  }
}
