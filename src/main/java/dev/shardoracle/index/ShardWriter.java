package dev.shardoracle.index;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.IntArrayList;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.lucene.util.FixedBitSet;

/** Takes one shard's writes in order, and works out which of its documents stay live. */
final class ShardWriter {
  private static final int PROBES_BETWEEN_CHECKS = 1 << 20;

  private final Blocks blocks;
  private final Budget budget;
  private final IntArrayList positions;
  private final int[] idHashes;
  private final FixedBitSet live;
  private final FixedBitSet named;
  private int probes;

  ShardWriter(int documents, Blocks blocks, Budget budget) {
    this.blocks = blocks;
    this.budget = budget;
    budget.reserve(documents * (2L * Integer.BYTES + 1));
    positions = new IntArrayList(documents);
    idHashes = new int[documents];
    live = new FixedBitSet(documents);
    named = new FixedBitSet(documents);
  }

  /** Returns the row's document number. A delete has one too: it leaves a dead marker. */
  int write(Rows.Write write, int idHash, int position) {
    int doc = positions.size();
    positions.add(position);
    idHashes[doc] = idHash;
    if (write != Rows.Write.DELETE) {
      live.set(doc);
    }
    if (write != Rows.Write.APPEND) {
      named.set(doc);
    }
    return doc;
  }

  /**
   * Ends each document whose id is written again. Done a shard at a time, so that the table fits in
   * the processor's cache.
   */
  void replace(IntFunction<String> placeName) {
    int count = named.cardinality();
    int slots = Integer.highestOneBit(count + count / 2 + 1) * 2;
    budget.reserve((long) slots * Integer.BYTES);
    // Open addressing: an id's latest document + 1, and 0 for a free slot.
    int[] latest = new int[slots];
    for (int doc = 0; doc < idHashes.length; doc++) {
      if (named.get(doc)) {
        int slot = slotOf(doc, latest);
        int position = positions.get(doc);
        if (latest[slot] > 0
            && live.getAndClear(latest[slot] - 1)
            && blocks.write(position) == Rows.Write.CREATE) {
          throw Code.INVALID_DOCUMENT
              .refuse(
                  "The id %s exists already, so the cluster rejects this create. Use index, or another id.",
                  Refusal.quote(blocks.id(position)))
              .at(placeName.apply(blocks.place(position)));
        }
        latest[slot] = doc + 1;
      }
    }
    budget.release((long) slots * Integer.BYTES);
  }

  private int slotOf(int doc, int[] latest) {
    // Mixed again, since the routing hashes on one shard share bits.
    int slot = BitMixer.mix32(idHashes[doc]) & (latest.length - 1);
    while (latest[slot] != 0 && !sameId(doc, latest[slot] - 1)) {
      slot = (slot + 1) & (latest.length - 1);
      if (++probes % PROBES_BETWEEN_CHECKS == 0) {
        budget.checkTime();
      }
    }
    return slot;
  }

  private boolean sameId(int doc, int other) {
    return idHashes[doc] == idHashes[other]
        && blocks.id(positions.get(doc)).equals(blocks.id(positions.get(other)));
  }

  /** {@code segmentEnds} count documents; the last segment needs no end. */
  Shard finish(
      int id,
      Shard.State state,
      Mapping mapping,
      IntArrayList segmentEnds,
      Map<String, Column> columns) {
    budget.release((long) idHashes.length * Integer.BYTES);
    List<Segment> segments = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= segmentEnds.size(); at++) {
      int end = at < segmentEnds.size() ? segmentEnds.get(at) : positions.size();
      if (end > start) {
        segments.add(new Segment(start, end));
      }
      start = end;
    }
    return new Shard(id, state, mapping, segments, live, columns, positions);
  }
}
