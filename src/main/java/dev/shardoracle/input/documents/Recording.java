package dev.shardoracle.input.documents;

import dev.shardoracle.input.Spool;
import dev.shardoracle.parallel.InOrder;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.DocumentStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.apache.lucene.store.InputStreamDataInput;
import org.apache.lucene.store.OutputStreamDataOutput;

/**
 * Documents that can be gone through again without being parsed again. The first pass packs them
 * into a spool, and later ones unpack them, which costs far less.
 */
public final class Recording implements DocumentStream {
  private final DocumentStream source;
  private final Spool spool;
  private final Budget budget;
  private boolean recorded;
  private long batches;

  public Recording(DocumentStream source, Spool spool, Budget budget) {
    this.source = source;
    this.spool = spool;
    this.budget = budget;
  }

  @Override
  public void forEachBatch(Consumer<DocumentBatch> consumer) {
    if (!recorded) {
      source.forEachBatch(consumer.andThen(this::record));
      recorded = true;
      return;
    }
    try (InputStreamDataInput in =
            new InputStreamDataInput(new BufferedInputStream(spool.open(0)));
        InOrder<DocumentBatch> unpacked = new InOrder<>(consumer)) {
      for (long batch = 0; batch < batches; batch++) {
        budget.checkTime();
        unpacked.submit(Packing.read(in));
      }
      unpacked.finish();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private void record(DocumentBatch batch) {
    try {
      Packing.write(batch.documents(), new OutputStreamDataOutput(spool));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    batches++;
  }
}
