package dev.shardoracle.aggregation.bucket;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.shardoracle.aggregation.Documents;
import dev.shardoracle.aggregation.Scope;
import dev.shardoracle.refusal.Allowance;
import org.jspecify.annotations.Nullable;

/**
 * Documents sorted into groups by key. Groups are numbered as they first appear, and keep their
 * documents in order. Nested aggregations then run on one group at a time, and only on those that
 * survive, which is why many distinct keys cost little.
 */
public final class Groups implements AutoCloseable {
  private static final int GROUP_BYTES = 80;
  private static final int MEMBER_BYTES = 20;

  private final Scope scope;
  private final Documents.Nesting nesting;
  private final Allowance scratch;
  private final boolean keepMembers;
  private final LongIntHashMap numbers = new LongIntHashMap();
  private final LongArrayList keys = new LongArrayList();
  private final LongArrayList counts = new LongArrayList();
  private final IntArrayList documents = new IntArrayList();
  private final IntArrayList groupOfDocument = new IntArrayList();
  private int @Nullable [] sorted;
  private boolean ignoring;
  private int[] starts = new int[0];

  Groups(Scope scope, Documents.Nesting nesting, boolean keepMembers) {
    this.scope = scope;
    this.nesting = nesting;
    this.scratch = scope.scratch();
    this.keepMembers = keepMembers;
  }

  /** Makes sure that a group exists, and gives its number. */
  int declare(long key) {
    int slot = numbers.indexOf(key);
    if (numbers.indexExists(slot)) {
      return numbers.indexGet(slot);
    }
    scratch.take(GROUP_BYTES);
    numbers.indexInsert(slot, key, keys.size());
    keys.add(key);
    counts.add(0);
    return keys.size() - 1;
  }

  /** From now on, groups can be declared but stay empty. */
  void ignoreDocuments() {
    ignoring = true;
  }

  void add(long key, int document) {
    if (ignoring) {
      return;
    }
    int group = declare(key);
    counts.buffer[group] += scope.weight(document);
    if (keepMembers) {
      scratch.take(MEMBER_BYTES);
      documents.add(document);
      groupOfDocument.add(group);
    }
  }

  public int size() {
    return keys.size();
  }

  public long key(int group) {
    return keys.get(group);
  }

  public long count(int group) {
    return counts.get(group);
  }

  /** A group's documents. No more can be added afterwards. */
  public Documents members(int group) {
    if (sorted == null) {
      sorted = sortByGroup();
    }
    return new Documents(scope, nesting, sorted, starts[group], starts[group + 1]);
  }

  Allowance scratch() {
    return scratch;
  }

  @Override
  public void close() {
    scratch.close();
  }

  private int[] sortByGroup() {
    int[] byGroup = new int[documents.size()];
    starts = new int[size() + 1];
    for (int member = 0; member < byGroup.length; member++) {
      starts[groupOfDocument.get(member)]++;
    }
    for (int group = 1; group < starts.length; group++) {
      starts[group] += starts[group - 1];
    }
    // Each entry is now its group's end, and counts down to its start.
    for (int member = byGroup.length - 1; member >= 0; member--) {
      byGroup[--starts[groupOfDocument.get(member)]] = documents.get(member);
    }
    documents.release();
    groupOfDocument.release();
    return byGroup;
  }
}
