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
import java.util.function.IntSupplier;

/** Goes through a table's rows on every core, if they come in batches. */
final class Slices {
  private static final int ROWS = 512;

  /** Written runs wait in memory, so long rows come in shorter runs. */
  private static final int BYTES = 64 << 10;

  private Slices() {}

  /** Applies {@code work} to runs of rows, on any thread, and delivers its results in order. */
  static <T, R> void map(Table.Rows<T> rows, Function<Table.Rows<T>, R> work, Consumer<R> results) {
    if (!(rows instanceof Table.Batches<T> batches)) {
      results.accept(work.apply(rows));
      return;
    }
    map(batches, () -> ROWS, slice -> work.apply(slice::forEach), results);
  }

  private static <T, R> void map(
      Table.Batches<T> batches,
      IntSupplier length,
      Function<List<T>, R> work,
      Consumer<R> results) {
    try (InOrder<R> slices = new InOrder<>(results)) {
      batches.forEachBatch(
          batch -> {
            for (int start = 0; start < batch.size(); ) {
              List<T> slice =
                  batch.subList(start, Math.min(batch.size(), start + length.getAsInt()));
              start += slice.size();
              slices.submit(() -> work.apply(slice));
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
    if (!(rows instanceof Table.Batches<T> batches)) {
      writer.accept(rows, out);
      return;
    }
    AtomicInteger lastSize = new AtomicInteger();
    AtomicInteger length = new AtomicInteger(1);
    map(
        batches,
        length::get,
        (List<T> slice) -> {
          ByteArrayOutputStream bytes = new ByteArrayOutputStream(lastSize.get() * 9 / 8);
          writer.accept(slice::forEach, bytes);
          length.set(Math.min(ROWS, 1 + slice.size() * BYTES / (1 + bytes.size())));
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
