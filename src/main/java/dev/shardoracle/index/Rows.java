package dev.shardoracle.index;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A block of writes in input order, as one thread parsed them: each one's id, and the values of the
 * fields that the request needs. An {@link IndexBuilder} joins blocks into shards.
 */
public final class Rows {
  /** What a row does to an earlier document with its id. */
  public enum Write {
    /** Replaces it. */
    INDEX,
    /** Is rejected by it. */
    CREATE,
    /** Removes it, and is no document itself. */
    DELETE,
    /** Nothing: the cluster would make up a fresh id. */
    APPEND
  }

  private static final Write[] WRITES = Write.values();

  /** Five arrays that grow by half. */
  private static final int BYTES_A_ROW = 28;

  private final Budget budget;
  private final Allowance heap;
  private final Allowance valueHeap;
  private final IntArrayList shards = new IntArrayList();
  private final ByteArrayList writes = new ByteArrayList();
  private final IntArrayList places = new IntArrayList();
  private final IntArrayList idHashes = new IntArrayList();
  private final IntArrayList idEnds = new IntArrayList();
  private final StringBuilder ids = new StringBuilder();
  private final Map<Field, Values> values = new HashMap<>();

  public Rows(Budget budget) {
    this.budget = budget;
    heap = new Allowance(budget);
    valueHeap = new Allowance(budget);
  }

  /**
   * Starts a row, and returns its number in this block.
   *
   * @param id empty under {@link Write#APPEND}, whose id is its position
   * @param place where a message finds the row in the input
   */
  @SuppressWarnings("EnumOrdinal") // A byte is a quarter of a reference.
  public int add(int shard, Write write, String id, int idHash, int place) {
    heap.take(BYTES_A_ROW + 3L * id.length());
    shards.add(shard);
    writes.add((byte) write.ordinal());
    places.add(place);
    idHashes.add(idHash);
    idEnds.add(ids.append(id).length());
    return size() - 1;
  }

  /** For a row whose shard depends on its position, which a block does not know. */
  public void move(int row, int shard) {
    shards.set(row, shard);
  }

  public Values values(Field field) {
    return values.computeIfAbsent(field, unused -> new Values(valueHeap, new Allowance(budget)));
  }

  public int size() {
    return shards.size();
  }

  public int shard(int row) {
    return shards.get(row);
  }

  public Write write(int row) {
    return WRITES[writes.get(row)];
  }

  /** The row's id, given the position in the input of this block's first row. */
  public String id(int row, int firstPosition) {
    return write(row) == Write.APPEND
        ? Integer.toString(firstPosition + row)
        : ids.substring(row == 0 ? 0 : idEnds.get(row - 1), idEnds.get(row));
  }

  int idHash(int row) {
    return idHashes.get(row);
  }

  public int place(int row) {
    return places.get(row);
  }

  Map<Field, Values> values() {
    return values;
  }

  /** No more rows will come. */
  void seal() {
    // Spare room is over a third of a block, and the collector would copy it again and again.
    Stream.of(shards, places, idHashes, idEnds).forEach(IntArrayList::trimToSize);
    writes.trimToSize();
    ids.trimToSize();
    values.values().forEach(Values::trim);
    heap.settle();
    valueHeap.settle();
  }

  void releaseValues() {
    values.clear();
    valueHeap.close();
  }
}
