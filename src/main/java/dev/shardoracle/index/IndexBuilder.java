package dev.shardoracle.index;

import com.carrotsearch.hppc.IntArrayList;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Joins blocks of {@link Rows}, added in input order, into the shards of an {@link Index}. */
public final class IndexBuilder {
  private final Budget budget;
  private final IntFunction<String> placeName;
  private final Blocks blocks = new Blocks();
  private final Map<String, Dictionary> dictionaries = new HashMap<>();
  private final TreeMap<Integer, Shard.State> states = new TreeMap<>();
  private final Map<Integer, IntArrayList> segmentEnds = new HashMap<>();

  /** {@code placeName} words a row's place for a message: "line 7". */
  public IndexBuilder(IntFunction<String> placeName, Budget budget) {
    this.placeName = placeName;
    this.budget = budget;
  }

  /** Every shard must be declared before {@link #build}. */
  public void declare(int shard, Shard.State state) {
    states.put(shard, state);
    budget.require(Limit.SHARDS, states.size(), "shards");
  }

  /** Ends a segment when the shard has this many documents. */
  public void endSegment(int shard, int documents) {
    budget.reserve(Long.SIZE);
    segmentEnds.computeIfAbsent(shard, unused -> new IntArrayList()).add(documents);
  }

  public void add(Rows rows) {
    budget.require(Limit.DOCUMENTS, (long) blocks.size() + rows.size(), "documents");
    budget.checkTime();
    rows.values().forEach((field, values) -> values.adopt(() -> dictionary(field.name())));
    rows.seal();
    blocks.add(rows);
  }

  public Blocks blocks() {
    return blocks;
  }

  /** Stores the ids too, if the mapping has {@link Mapping#ID}. */
  public Index build(Mapping mapping) {
    int[] sizes = new int[states.isEmpty() ? 0 : states.lastKey() + 1];
    for (Rows rows : blocks.all()) {
      for (int row = 0; row < rows.size(); row++) {
        sizes[rows.shard(row)]++;
      }
    }
    ShardWriter[] writers = new ShardWriter[sizes.length];
    Arrays.setAll(writers, shard -> new ShardWriter(sizes[shard], blocks, budget));
    budget.reserve((long) blocks.size() * Integer.BYTES);
    int[] docs = write(writers, mapping.field(Mapping.ID));
    Arrays.stream(writers).forEach(writer -> writer.replace(placeName));

    List<Map<String, Column>> columns =
        Stream.<Map<String, Column>>generate(HashMap::new).limit(sizes.length).toList();
    Set<Field> stored = new HashSet<>();
    blocks.all().forEach(rows -> stored.addAll(rows.values().keySet()));
    for (Field field : stored) {
      Column[] byShard = columns(field, sizes, docs);
      for (int shard = 0; shard < sizes.length; shard++) {
        columns.get(shard).put(field.name(), byShard[shard]);
      }
    }
    blocks.all().forEach(Rows::releaseValues);
    budget.release((long) blocks.size() * Integer.BYTES);

    List<Shard> shards = new ArrayList<>();
    states.forEach(
        (id, state) ->
            shards.add(
                writers[id].finish(
                    id,
                    state,
                    mapping,
                    segmentEnds.getOrDefault(id, new IntArrayList(0)),
                    columns.get(id))));
    return new Index(mapping, shards);
  }

  /** Returns each position's document number on its shard. */
  private int[] write(ShardWriter[] writers, @Nullable Field ids) {
    int[] docs = new int[blocks.size()];
    int position = 0;
    for (Rows rows : blocks.all()) {
      for (int row = 0; row < rows.size(); row++, position++) {
        docs[position] =
            writers[rows.shard(row)].write(rows.write(row), rows.idHash(row), position);
        if (ids != null && rows.write(row) != Rows.Write.DELETE) {
          BytesRef id = new BytesRef(rows.id(row, position - row));
          rows.values(ids).add(row, dictionary(Mapping.ID).idOf(id));
        }
      }
    }
    return docs;
  }

  private Column[] columns(Field field, int[] sizes, int[] docs) {
    budget.checkTime();
    int[] counts = new int[sizes.length];
    for (Rows rows : blocks.all()) {
      Values values = rows.values(field);
      for (int at = 0; at < values.size(); at++) {
        counts[rows.shard(values.row(at))]++;
      }
    }
    ColumnWriter[] writers = new ColumnWriter[sizes.length];
    Arrays.setAll(writers, shard -> new ColumnWriter(sizes[shard], counts[shard], budget));
    boolean keyword = field.type() == FieldType.KEYWORD;
    Terms terms = keyword ? dictionary(field.name()).sorted() : Terms.NONE;
    int[] ranks = terms.rankById();
    int first = 0;
    for (Rows rows : blocks.all()) {
      Values values = rows.values(field);
      for (int at = 0; at < values.size(); at++) {
        int row = values.row(at);
        long value = values.value(at);
        writers[rows.shard(row)].add(docs[first + row], keyword ? ranks[(int) value] : value);
      }
      first += rows.size();
    }
    Arrays.fill(ranks, 0);
    return Arrays.stream(writers)
        .map(
            writer ->
                keyword ? writer.keywords(terms, ranks) : writer.numbers(field.type().isFloating()))
        .toArray(Column[]::new);
  }

  private Dictionary dictionary(String field) {
    return dictionaries.computeIfAbsent(field, unused -> new Dictionary(budget));
  }
}
