package dev.shardoracle.index;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.lucene.util.FixedBitSet;

/**
 * One shard. Documents are numbered from 0 in the order they were written, across segments. A
 * replaced or deleted document keeps its number and its values, as in Lucene, but is not live.
 *
 * @param segments none is empty
 * @param live a bit for each document; shared, so clone it before changing it
 * @param columns only those of the fields that the request names
 * @param positions each document's position in the input, by which it is fetched
 */
public record Shard(
    int id,
    State state,
    Mapping mapping,
    List<Segment> segments,
    FixedBitSet live,
    Map<String, Column> columns,
    IntArrayList positions) {

  /** What the request says of a shard. Only the first has documents. */
  public enum State {
    DOCUMENTS,
    /** Given as null: can_match skipped it. */
    SKIPPED,
    FAILED,
    /** Its results are given directly. */
    PARTIALS
  }

  public static Shard empty(int id, State state, Mapping mapping) {
    return new Shard(
        id, state, mapping, List.of(), new FixedBitSet(0), Map.of(), new IntArrayList(0));
  }

  /** The number of documents, dead ones included. */
  public int size() {
    return live.length();
  }

  public boolean hasDeletions() {
    return live.cardinality() < size();
  }

  /** A field's values. One that is unmapped, or was not asked for when loading, has none. */
  public Column column(String field) {
    return columns.getOrDefault(field, Column.EMPTY);
  }

  /** How many values a document has, over all the columns. */
  public int values(int doc) {
    return columns.values().stream().mapToInt(column -> column.end(doc) - column.start(doc)).sum();
  }

  /** The shard as if only these documents, ascending, had been written to it. */
  public Shard select(int[] docs) {
    List<Segment> kept = new ArrayList<>();
    int start = 0;
    for (Segment segment : segments) {
      int found = Arrays.binarySearch(docs, segment.end());
      int end = found < 0 ? -found - 1 : found;
      if (end > start) {
        kept.add(new Segment(start, end));
      }
      start = end;
    }
    FixedBitSet all = new FixedBitSet(docs.length);
    IntStream.range(0, docs.length).forEach(all::set);
    Map<String, Column> selected = new HashMap<>();
    columns.forEach((field, column) -> selected.put(field, column.select(docs)));
    return new Shard(
        id,
        state,
        mapping,
        kept,
        all,
        selected,
        IntArrayList.from(Arrays.stream(docs).map(positions::get).toArray()));
  }
}
