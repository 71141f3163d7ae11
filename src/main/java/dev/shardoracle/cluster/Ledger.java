package dev.shardoracle.cluster;

import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.LongArrayList;
import dev.shardoracle.input.TemporaryFile;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.routing.RoutingHash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ids that occur twice among more than memory holds. Entries are dealt by hash into
 * buckets, which spill in blocks to one temporary file. Each bucket is then read alone: once for
 * its repeated hashes, and again to compare just those ids.
 */
final class Ledger implements AutoCloseable {
  private static final int IDS_A_BUCKET = 100_000;
  private static final int MOST_BUCKETS = 1024;
  private static final int BLOCK_BYTES = 16 << 10;
  private static final int BYTES_A_HASH = 24;
  private static final int BYTES_A_COPY = 200;

  private static final class Bucket {
    private final ByteBuffersDataOutput block = ByteBuffersDataOutput.newResettableInstance();

    /** The start and length of each block in the file. */
    private final LongArrayList spilled = new LongArrayList();

    private int entries;
  }

  private final List<Bucket> buckets;
  private final Budget budget;
  private final FileChannel file;

  Ledger(long expectedIds, Budget budget) throws IOException {
    this.budget = budget;
    int count = (int) Math.min(MOST_BUCKETS, 1 + expectedIds / IDS_A_BUCKET);
    budget.reserve(2L * count * BLOCK_BYTES);
    buckets = Stream.generate(Bucket::new).limit(count).toList();
    file = TemporaryFile.open();
  }

  void add(String id, @Nullable String routing, int shard) {
    int hash = RoutingHash.of(id);
    Bucket bucket = buckets.get(Math.floorMod(hash, buckets.size()));
    bucket.entries++;
    try {
      bucket.block.writeInt(hash);
      bucket.block.writeVInt(shard);
      bucket.block.writeString(id);
      bucket.block.writeString(requireNonNullElse(routing, ""));
      if (bucket.block.size() >= BLOCK_BYTES) {
        budget.reserveDisk(bucket.block.size());
        bucket.spilled.add(file.position(), bucket.block.size());
        Channels.newOutputStream(file).write(bucket.block.toArrayCopy());
        bucket.block.reset();
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Gives each repeated id once, with all its copies in the order that they were added. */
  void forEachDuplicate(Consumer<Findings.Duplicate> consumer) throws IOException {
    for (Bucket bucket : buckets) {
      budget.checkTime();
      AtomicLong reserved = new AtomicLong((long) bucket.entries * BYTES_A_HASH);
      budget.reserve(reserved.get());
      IntHashSet repeated = repeatedHashes(bucket);
      Map<String, List<Findings.Copy>> copies = new TreeMap<>();
      if (!repeated.isEmpty()) {
        forEachEntry(
            bucket,
            repeated::contains,
            (id, copy) -> {
              long bytes =
                  BYTES_A_COPY
                      + 2L * (id.length() + requireNonNullElse(copy.routing(), "").length());
              budget.reserve(bytes);
              reserved.addAndGet(bytes);
              copies.computeIfAbsent(id, absent -> new ArrayList<>(2)).add(copy);
            });
      }
      copies.forEach(
          (id, found) -> {
            if (found.size() > 1) {
              consumer.accept(Findings.Duplicate.of(id, found));
            }
          });
      budget.release(reserved.get());
    }
  }

  private IntHashSet repeatedHashes(Bucket bucket) throws IOException {
    IntHashSet seen = new IntHashSet(bucket.entries);
    IntHashSet repeated = new IntHashSet();
    forEachEntry(bucket, hash -> !seen.add(hash), (id, copy) -> repeated.add(RoutingHash.of(id)));
    return repeated;
  }

  /** Offers every entry's hash to {@code wanted}, and decodes only those that it takes. */
  private void forEachEntry(
      Bucket bucket, IntPredicate wanted, BiConsumer<String, Findings.Copy> consumer)
      throws IOException {
    for (int index = 0; index < bucket.spilled.size(); index += 2) {
      ByteBuffer block = ByteBuffer.allocate((int) bucket.spilled.get(index + 1));
      IOUtils.readFully(file.position(bucket.spilled.get(index)), block);
      decode(block.array(), wanted, consumer);
    }
    decode(bucket.block.toArrayCopy(), wanted, consumer);
  }

  private static void decode(
      byte[] block, IntPredicate wanted, BiConsumer<String, Findings.Copy> consumer)
      throws IOException {
    ByteArrayDataInput input = new ByteArrayDataInput(block);
    while (!input.eof()) {
      boolean taken = wanted.test(input.readInt());
      int shard = input.readVInt();
      if (taken) {
        String id = input.readString();
        String routing = input.readString();
        consumer.accept(id, new Findings.Copy(shard, routing.isEmpty() ? null : routing));
      } else {
        input.skipBytes(input.readVInt());
        input.skipBytes(input.readVInt());
      }
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
