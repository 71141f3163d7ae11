package dev.shardoracle.laws;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The worst place where two answers differ.
 *
 * @param path as in the answer: "aggregations.tags.buckets[a].doc_count"
 */
public record Gap(Kind kind, String path, @Nullable Object left, @Nullable Object right) {
  static final Gap NONE = new Gap(Kind.NONE, "", null, null);

  /** From the mildest to the worst. */
  public enum Kind {
    NONE("holds", null),
    ROUNDING("rounding", "Only floating-point rounding differs: each merge rounds its sum afresh."),
    DRIFT("approximate", "A sketch drifts within its accuracy: each merge compresses it afresh."),
    TERMS_BOOKKEEPING(
        "broken",
        "A real cluster does this too. The keys and counts of terms agree, but the error bounds, and under key order with min_doc_count 0 sum_other_doc_count, depend on the batches."),
    BREAKAGE("broken", null);

    private final String verdict;
    private final @Nullable String cause;

    Kind(String verdict, @Nullable String cause) {
      this.verdict = verdict;
      this.cause = cause;
    }

    public String verdict() {
      return verdict;
    }

    public @Nullable String cause() {
      return cause;
    }
  }

  boolean isWorseThan(Gap other) {
    return kind.compareTo(other.kind) > 0;
  }

  /** The first wins a tie. */
  Gap or(Gap other) {
    return other.isWorseThan(this) ? other : this;
  }

  /** The same gap, one level up. Paths are built outwards, so that agreement costs no strings. */
  Gap under(Supplier<String> step) {
    return kind == Kind.NONE ? this : new Gap(kind, step.get() + path, left, right);
  }
}
