package dev.shardoracle.input.documents;

import dev.shardoracle.input.Fields;
import dev.shardoracle.parallel.InOrder;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.RoutingHash;
import java.util.Arrays;
import java.util.function.Consumer;

/** A prefix followed by each number of a range, both ends included. */
public record GeneratedIds(String prefix, long from, long to, Budget budget)
    implements DocumentStream {
  private static final int BATCH = 16_384;
  private static final int LIGHT_COUNT = 100_000;
  private static final long LARGEST = 999_999_999_999_999_999L;

  public static GeneratedIds read(Fields options, Budget budget) {
    long from = options.whole("from", 0, LARGEST, 1);
    long to = Fields.whole(options.required("to"), "to", from, LARGEST);
    String prefix = options.string("prefix", "");
    budget.require(Limit.GENERATED_IDS, to - from + 1, "generated ids");
    Document.requireWithin("id", prefix + to, Document.LONGEST_ID_BYTES);
    if (to - from >= LIGHT_COUNT) {
      budget.admitHeavy();
    }
    return new GeneratedIds(prefix, from, to, budget);
  }

  @Override
  public void forEachBatch(Consumer<DocumentBatch> consumer) {
    try (InOrder<DocumentBatch> batches = new InOrder<>(consumer)) {
      for (long start = from; start <= to; start += BATCH) {
        budget.checkTime();
        long first = start;
        batches.submit(() -> batch(first, (int) Math.min(BATCH, to - first + 1)));
      }
      batches.finish();
    }
  }

  /**
   * Counts up in the hashed bytes themselves, as an odometer does. There is one for each last
   * digit, because hashing bytes straight after writing one of them stalls the processor.
   */
  private DocumentBatch batch(long first, int size) {
    int[] hashes = new int[size];
    byte[][] ids = new byte[10][];
    Arrays.setAll(ids, index -> RoutingHash.bytes(prefix + (first + index)));
    for (int index = 0; index < size; index++) {
      byte[] id = ids[index % 10];
      hashes[index] = RoutingHash.ofBytes(id, 0, id.length);
      if (!addTen(id, prefix.length() * 2)) {
        ids[index % 10] = RoutingHash.bytes(prefix + (first + index + 10));
      }
    }
    return DocumentBatch.ofBareIds(size, hashes, index -> prefix + (first + index));
  }

  /** False if the number needs another digit. */
  private static boolean addTen(byte[] id, int firstDigit) {
    for (int digit = id.length - 4; digit >= firstDigit; digit -= 2) {
      if (id[digit] != '9') {
        id[digit]++;
        return true;
      }
      id[digit] = '0';
    }
    return false;
  }
}
