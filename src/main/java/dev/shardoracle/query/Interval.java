package dev.shardoracle.query;

/** The raw values of a column from {@code least} to {@code most}, both included. */
record Interval(long least, long most) {
  static final Interval ALL = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
  static final Interval NONE = new Interval(Long.MAX_VALUE, Long.MIN_VALUE);

  static Interval only(long value) {
    return new Interval(value, value);
  }

  static Interval from(long value, boolean inclusive) {
    return !inclusive && value == Long.MAX_VALUE
        ? NONE
        : new Interval(inclusive ? value : value + 1, Long.MAX_VALUE);
  }

  static Interval to(long value, boolean inclusive) {
    return !inclusive && value == Long.MIN_VALUE
        ? NONE
        : new Interval(Long.MIN_VALUE, inclusive ? value : value - 1);
  }

  Interval and(Interval other) {
    return new Interval(Math.max(least, other.least), Math.min(most, other.most));
  }

  boolean contains(long value) {
    return value >= least && value <= most;
  }
}
