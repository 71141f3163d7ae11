package dev.shardoracle.aggregation;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.index.Column;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.Numbers;
import dev.shardoracle.index.Terms;
import dev.shardoracle.index.ValueFormat;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.time.ZoneId;
import java.util.Comparator;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.NumericUtils;
import org.jspecify.annotations.Nullable;

/**
 * A field as an aggregation sees it, with {@code missing} filled in. Every value has a key: a long
 * that sorts as the value does and means the same on every shard.
 */
public final class Source {
  /** What the keys stand for. */
  public enum Kind {
    WHOLE,
    FLOATING,
    KEYWORD
  }

  private final String name;
  private final @Nullable Field field;
  private final Kind kind;
  private final ValueFormat format;
  private final Terms terms;
  private final @Nullable String missing;
  private final double missingNumber;
  private final long missingKey;

  /** {@code unmapped} is the type that the aggregation assumes when the index has no such field. */
  public Source(
      Index index,
      String name,
      FieldType unmapped,
      @Nullable String missing,
      @Nullable String pattern,
      @Nullable ZoneId zone) {
    this.name = name;
    this.field = index.mapping().field(name);
    this.missing = missing;
    Field seen = field == null ? Field.of(name, unmapped) : field.requireDocValues();
    boolean keyword = seen.type().isKeyword();
    this.format = field == null && keyword ? ValueFormat.RAW : seen.format(pattern, zone);
    this.terms =
        index.shards().stream()
            .map(shard -> shard.column(name).terms())
            .max(Comparator.comparingInt(Terms::size))
            .orElse(Column.EMPTY.terms());
    this.missingNumber = missing == null || keyword ? 0 : format.parseDouble(missing, false);
    if (keyword) {
      kind = Kind.KEYWORD;
      missingKey = missing == null ? 0 : keywordKey(missing);
    } else if (seen.type().isFloating() || missingNumber % 1 != 0) {
      // A fraction as the missing value turns every key of a whole field into a double.
      kind = Kind.FLOATING;
      missingKey = NumericUtils.doubleToSortableLong(missingNumber);
    } else {
      kind = Kind.WHOLE;
      missingKey = (long) missingNumber;
    }
  }

  /** Refuses keywords, as the cluster does for this type of aggregation. */
  public Source requireNumbers(String type) {
    if (kind == Kind.KEYWORD) {
      throw Code.INVALID_VALUE.refuse(
          "Field %s is a keyword, on which the cluster cannot run %s. Use a number or date field.",
          Refusal.quote(name), type);
    }
    return this;
  }

  public String name() {
    return name;
  }

  /** Null when unmapped. */
  public @Nullable Field field() {
    return field;
  }

  public Kind kind() {
    return kind;
  }

  public ValueFormat format() {
    return format;
  }

  public boolean hasMissing() {
    return missing != null;
  }

  /** False for an unmapped field without {@code missing}, which the cluster does not collect. */
  public boolean hasValues() {
    return field != null || missing != null;
  }

  public long missingKey() {
    return missingKey;
  }

  public double missingNumber() {
    return missingNumber;
  }

  public Values values(Documents documents) {
    return new Values(this, documents);
  }

  /** The key of a value as a request spells it, or null for a keyword that no document has. */
  public @Nullable Long keyOf(String text) {
    return switch (kind) {
      case WHOLE -> Long.valueOf(format.parseLong(text, false));
      case FLOATING -> Long.valueOf(NumericUtils.doubleToSortableLong(Numbers.parseDouble(text)));
      case KEYWORD -> {
        long key = keywordKey(text);
        yield key % 2 == 1 || text.equals(missing) ? Long.valueOf(key) : null;
      }
    };
  }

  public BytesRef keyword(long key) {
    return key % 2 == 1 ? terms.get((int) (key / 2)) : new BytesRef(requireNonNull(missing));
  }

  public double number(long key) {
    return kind == Kind.FLOATING ? NumericUtils.sortableLongToDouble(key) : (double) key;
  }

  /** Indexed terms have odd keys, which leaves an even one in order for the missing value. */
  static long keyOfRank(int rank) {
    return 2L * rank + 1;
  }

  private long keywordKey(String text) {
    int rank = terms.find(new BytesRef(text));
    return rank >= 0 ? keyOfRank(rank) : 2L * (-rank - 1);
  }
}
