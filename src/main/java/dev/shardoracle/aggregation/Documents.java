package dev.shardoracle.aggregation;

import java.util.Arrays;

/** Some documents of a {@link Scope}, in the order in which the cluster collects them. */
public final class Documents {
  /** Where an aggregation stands. The cluster takes different shortcuts in each place. */
  public enum Nesting {
    TOP,
    /** Under aggregations that each have one bucket. */
    ONE_BUCKET,
    MANY_BUCKETS
  }

  private final Scope scope;
  private final Nesting nesting;
  private final int[] numbers;
  private final int from;
  private final int size;

  /** A view of ascending document numbers, which is not copied. */
  public Documents(Scope scope, Nesting nesting, int[] numbers, int from, int to) {
    this.scope = scope;
    this.nesting = nesting;
    this.numbers = numbers;
    this.from = from;
    this.size = to - from;
  }

  public Scope scope() {
    return scope;
  }

  public Nesting nesting() {
    return nesting;
  }

  public int size() {
    return size;
  }

  public int get(int index) {
    return numbers[from + index];
  }

  /** How many of them have a number from {@code start} up to, but not including, {@code end}. */
  public int countBetween(int start, int end) {
    return firstFrom(end) - firstFrom(start);
  }

  /** The same as a bucket counts them; see {@link Scope#weight}. */
  public long weightBetween(int start, int end) {
    return scope.isWeighted()
        ? Arrays.stream(numbers, firstFrom(start), firstFrom(end)).mapToLong(scope::weight).sum()
        : countBetween(start, end);
  }

  private int firstFrom(int number) {
    int found = Arrays.binarySearch(numbers, from, from + size, number);
    return found < 0 ? -found - 1 : found;
  }
}
