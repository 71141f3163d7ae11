package dev.shardoracle.routing;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A list whose members are made as they are read, and not kept. */
final class LazyList<T> extends AbstractList<T> implements RandomAccess {
  private final int size;
  private final IntFunction<T> members;

  LazyList(int size, IntFunction<T> members) {
    this.size = size;
    this.members = members;
  }

  @Override
  public T get(int index) {
    return members.apply(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }
}
