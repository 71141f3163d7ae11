package dev.shardoracle.aggregation;

import com.carrotsearch.hppc.LongArrayList;
import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.refusal.Allowance;
import java.util.Arrays;
import org.apache.lucene.util.NumericUtils;

/**
 * A cursor over a {@link Source}'s values in some documents:
 *
 * <pre>{@code while (values.next()) for (int at = values.start(); at < values.end(); at++) ...}
 * </pre>
 */
public final class Values {
  /** The place of the missing value, which lies in no column. */
  private static final int MISSING = -1;

  private final Source source;
  private final Documents documents;
  private final boolean storedWhole;
  private Column column = Column.EMPTY;
  private int base;
  private int limit;
  private int index;
  private int document;
  private int start;
  private int end;

  Values(Source source, Documents documents) {
    this.source = source;
    this.documents = documents;
    Field field = source.field();
    this.storedWhole = field != null && !field.type().isFloating();
  }

  /** Moves to the next document, whether or not it has values. */
  public boolean next() {
    if (index == documents.size()) {
      return false;
    }
    document = documents.get(index++);
    if (document >= limit) {
      enterShard();
    }
    start = column.start(document - base);
    end = column.end(document - base);
    if (start == end && source.hasMissing()) {
      start = MISSING;
      end = MISSING + 1;
    }
    return true;
  }

  public int document() {
    return document;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public int count() {
    return end - start;
  }

  public double number(int at) {
    return at == MISSING ? source.missingNumber() : column.number(at);
  }

  /** Whether the value is a long, which {@link #number} may round and {@link #whole} does not. */
  public boolean isWhole(int at) {
    return at != MISSING && storedWhole;
  }

  /** The value without its fraction. */
  public long whole(int at) {
    return isWhole(at) ? column.raw(at) : (long) number(at);
  }

  public long key(int at) {
    if (at == MISSING) {
      return source.missingKey();
    }
    if (source.kind() == Source.Kind.KEYWORD) {
      return Source.keyOfRank(column.rank(column.ordinal(at)));
    }
    return storedWhole && source.kind() == Source.Kind.FLOATING
        ? NumericUtils.doubleToSortableLong(column.number(at))
        : column.raw(at);
  }

  /** The keys of all remaining values, ascending, with their duplicates. */
  public LongArrayList sortedKeys(Allowance allowance) {
    LongArrayList keys = new LongArrayList(documents.size());
    while (next()) {
      allowance.take(2L * Long.BYTES * Math.max(1, count()));
      for (int at = start; at < end; at++) {
        keys.add(key(at));
      }
    }
    Arrays.sort(keys.buffer, 0, keys.size());
    return keys;
  }

  /** The keys of all remaining values, ascending, each once. */
  public long[] distinctKeys(Allowance allowance) {
    LongArrayList keys = sortedKeys(allowance);
    int distinct = 0;
    for (int at = 0; at < keys.size(); at++) {
      if (at == 0 || keys.get(at) != keys.get(distinct - 1)) {
        keys.set(distinct++, keys.get(at));
      }
    }
    return Arrays.copyOf(keys.buffer, distinct);
  }

  private void enterShard() {
    Scope scope = documents.scope();
    int part = scope.partOf(document);
    column = scope.parts().get(part).shard().column(source.name());
    base = scope.base(part);
    limit = scope.base(part + 1);
  }
}
