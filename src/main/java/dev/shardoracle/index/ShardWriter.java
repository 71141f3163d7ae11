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

/** Applies one shard's writes in order, to learn which of its documents stay live. */
final class ShardWriter {
  private static final int PROBES_BETWEEN_CHECKS = 1 << 16;

  private final Blocks blocks;
  private final IntFunction<String> placeName;
  private final Budget budget;
  private final IntArrayList positions;
  private final FixedBitSet live;

  /** Open addressing: an id's hash above, its latest document + 1 below, and 0 for a free slot. */
  private final long[] latest;

  private int probes;

  ShardWriter(int documents, Blocks blocks, IntFunction<String> placeName, Budget budget) {
    this.blocks = blocks;
    this.placeName = placeName;
    this.budget = budget;
    int slots = Integer.highestOneBit(documents + documents / 3 + 1) * 2;
    budget.reserve((long) slots * Long.BYTES + documents * (Integer.BYTES + 1L));
    positions = new IntArrayList(documents);
    live = new FixedBitSet(documents);
    latest = new long[slots];
  }

  /** Returns the row's document number. A delete has one too: it leaves a dead marker. */
  int write(Rows.Write write, int idHash, int position) {
    int doc = positions.size();
    if (write != Rows.Write.APPEND) {
      int slot = slotOf(idHash, position);
      int earlier = (int) latest[slot] - 1;
      if (earlier >= 0 && live.getAndClear(earlier) && write == Rows.Write.CREATE) {
        throw Code.INVALID_DOCUMENT
            .refuse(
                "The id %s exists already, so the cluster rejects this create. Use index, or another id.",
                Refusal.quote(blocks.id(position)))
            .at(placeName.apply(blocks.place(position)));
      }

      latest[slot] = ((long) idHash << Integer.SIZE) | (doc + 1);
    }
    positions.add(position);
    if (write != Rows.Write.DELETE) {
      live.set(doc);
    }
    return doc;
  }

  private int slotOf(int idHash, int position) {
    // Mixed again, since the routing hashes on one shard share bits.
    int slot = BitMixer.mix32(idHash) & (latest.length - 1);
    while (latest[slot] != 0 && !holds(latest[slot], idHash, position)) {
      slot = (slot + 1) & (latest.length - 1);
      if (++probes % PROBES_BETWEEN_CHECKS == 0) {
        budget.checkTime();
      }
    }
    return slot;
  }

  private boolean holds(long entry, int idHash, int position) {
    return (int) (entry >> Integer.SIZE) == idHash
        && blocks.id(positions.get((int) entry - 1)).equals(blocks.id(position));
  }

  /** {@code segmentEnds} count documents; the last segment needs no end. */
  Shard finish(
      int id,
      Shard.State state,
      Mapping mapping,
      IntArrayList segmentEnds,
      Map<String, Column> columns) {
    budget.release((long) latest.length * Long.BYTES);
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
