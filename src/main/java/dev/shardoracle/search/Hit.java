package dev.shardoracle.search;

import dev.shardoracle.index.Shard;
import org.apache.lucene.search.FieldDoc;

/** A document that a shard offers, in the form that Lucene merges. Its sort values are Longs. */
public final class Hit extends FieldDoc {
  private final int shardId;
  private final int inputPosition;

  Hit(Shard shard, int shardPosition, int doc, Object[] sortValues) {
    super(doc, 1, sortValues, shardPosition);
    this.shardId = shard.id();
    this.inputPosition = shard.positions().get(doc);
  }

  public int shardId() {
    return shardId;
  }

  /** The document's position in the input. */
  public int inputPosition() {
    return inputPosition;
  }

  long sortValue(int key) {
    return (Long) fields[key];
  }
}
