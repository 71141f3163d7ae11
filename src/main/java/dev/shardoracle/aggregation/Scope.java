package dev.shardoracle.aggregation;

import com.carrotsearch.hppc.ObjectLongHashMap;
import dev.shardoracle.index.Column;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Segment;
import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Allowance;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.lucene.util.FixedBitSet;

/**
 * What one collector sees: a slice of a shard, or for exact answers the whole index. Its documents
 * are numbered on from shard to shard.
 */
public final class Scope {

  /** How the documents are searched. */
  public enum Mode {
    SEQUENTIAL,
    /** As one slice of a concurrent segment search. */
    CONCURRENT,
    EXACT
  }

  /**
   * Some segments of one shard.
   *
   * @param matches the shard's documents that the query selects
   * @param matchAll whether the query is plainly {@code match_all} there
   */
  public record Part(Shard shard, List<Segment> segments, FixedBitSet matches, boolean matchAll) {
    /** Where a document says that it stands for several. */
    public Column weights() {
      return shard.columns().getOrDefault(Mapping.DOC_COUNT, Column.EMPTY);
    }
  }

  private final List<Part> parts;
  private final int[] bases;
  private final Mode mode;
  private final boolean weighted;
  private final Allowance lasting;
  private final Map<Object, Object> remembered = new HashMap<>();
  private final ObjectLongHashMap<Object> tallies = new ObjectLongHashMap<>();
  private Allowance allowance;
  private boolean tallyAsked;
  private boolean tallied;

  public Scope(List<Part> parts, Mode mode, Allowance allowance) {
    this.parts = parts;
    this.mode = mode;
    this.weighted = parts.stream().anyMatch(part -> part.weights().size() > 0);
    this.lasting = allowance;
    this.allowance = allowance;
    this.bases = new int[parts.size() + 1];
    for (int part = 0; part < parts.size(); part++) {
      bases[part + 1] = bases[part] + parts.get(part).shard().size();
    }
  }

  public List<Part> parts() {
    return parts;
  }

  public Mode mode() {
    return mode;
  }

  public boolean isExact() {
    return mode == Mode.EXACT;
  }

  /** Pays for results, which outlive the scope. */
  public Allowance allowance() {
    return allowance;
  }

  /** An allowance for working memory. Close it. */
  public Allowance scratch() {
    return new Allowance(allowance.budget());
  }

  /** Computes a result that its caller drops at once, and so gives its heap back. */
  public <T> T briefly(Supplier<T> compute) {
    Allowance outer = allowance;
    try (Allowance scratch = scratch()) {
      allowance = scratch;
      lasting.budget().checkTime();
      return compute.get();
    } finally {
      allowance = outer;
    }
  }

  /** The number of a part's first document. One past the last part gives the end. */
  public int base(int part) {
    return bases[part];
  }

  public int partOf(int document) {
    int found = Arrays.binarySearch(bases, document);
    int part = found < 0 ? -found - 2 : found;
    while (bases[part + 1] <= document) {
      part++;
    }
    return part;
  }

  /** What a document adds to a bucket's count: its {@code _doc_count}, or else 1. */
  public long weight(int document) {
    if (!weighted) {
      return 1;
    }
    int part = partOf(document);
    Column weights = parts.get(part).weights();
    int onShard = document - bases[part];
    return weights.has(onShard) ? weights.raw(weights.start(onShard)) : 1;
  }

  boolean isWeighted() {
    return weighted;
  }

  /** Collects the matching documents; twice, if an aggregation asked for its {@link #tally}. */
  public Partials collect(Aggregations aggregations) {
    try (Allowance scratch = scratch()) {
      Documents documents = matching(scratch);
      Partials partials = aggregations.collect(documents);
      tallied = true;
      return tallyAsked ? aggregations.collect(documents) : partials;
    }
  }

  public Documents matching(Allowance scratch) {
    return documents(Part::segments, Part::matches, scratch);
  }

  /** Every live document of these segments, whatever the query. */
  public Documents live(Allowance scratch) {
    return documents(Part::segments, part -> part.shard().live(), scratch);
  }

  /** Every live document of these shards, whatever the query and the slice. */
  public Documents wholeShards(Allowance scratch) {
    return documents(part -> part.shard().segments(), part -> part.shard().live(), scratch);
  }

  /** Works something out once, however many buckets ask. It pays from the given allowance. */
  public <T> T remember(Object key, Class<T> type, Function<Allowance, T> compute) {
    return type.cast(remembered.computeIfAbsent(key, unused -> compute.apply(lasting)));
  }

  /** Adds to a count that runs over all the buckets in which an aggregation is nested. */
  public void count(Aggregation<?> owner, long amount) {
    if (!tallied) {
      tallies.addTo(owner, amount);
    }
  }

  /** The end result of that {@link #count}. Only the second pass that this asks for knows it. */
  public long tally(Aggregation<?> owner) {
    tallyAsked = true;
    return tallies.get(owner);
  }

  private Documents documents(
      Function<Part, List<Segment>> segments, Function<Part, FixedBitSet> chosen, Allowance heap) {
    int most = parts.stream().map(chosen).mapToInt(FixedBitSet::cardinality).sum();
    heap.take((long) Integer.BYTES * most);
    int[] numbers = new int[most];
    int size = 0;
    for (int part = 0; part < parts.size(); part++) {
      FixedBitSet bits = chosen.apply(parts.get(part));
      // A shard that was not searched has no bits at all.
      for (Segment segment :
          bits.length() == 0 ? List.<Segment>of() : segments.apply(parts.get(part))) {
        for (int document = segment.start(); document < segment.end(); document++) {
          if (bits.get(document)) {
            numbers[size++] = bases[part] + document;
          }
        }
      }
    }
    return new Documents(this, Documents.Nesting.TOP, numbers, 0, size);
  }
}
