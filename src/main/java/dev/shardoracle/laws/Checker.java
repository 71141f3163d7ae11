package dev.shardoracle.laws;

import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.index.Index;
import dev.shardoracle.index.Shard;
import dev.shardoracle.index.Stored;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.search.Batching;
import dev.shardoracle.search.SearchRequest;
import dev.shardoracle.search.SearchResult;
import dev.shardoracle.search.ShardResult;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Tries every law on one search. Work is counted, not timed, so that the same request always tries
 * the same cases; it is allowed to grow with the documents, as the cost of a plain search does.
 */
public final class Checker {
  /** The seed of every sample. */
  public static final long SEED = Cases.SEED;

  /** For each law, in the units of {@link Bench#work}. */
  private static final long WORK_A_DOCUMENT = 8;

  private static final long LEAST_WORK = 120_000;

  /** However dear they are: the first cases of each law are the likeliest to fail. */
  private static final int LEAST_CASES = 6;

  /** Breakage is rare and its counterexample is the point, so shrinking it may cost far more. */
  private static final long SHRINKING_BREAKAGE = 50;

  /** The search to check. {@code decorator} may hold a planted fault. */
  public record Subject(
      Index index, SearchRequest request, MergeDecorator decorator, Budget budget) {
    Map<Integer, Shard> shardsById() {
      return index.shards().stream().collect(Collectors.toMap(Shard::id, shard -> shard));
    }
  }

  private final Subject subject;
  private final Bench bench;
  private final long work;

  private Checker(Subject subject, Bench bench) {
    this.subject = subject;
    this.bench = bench;
    this.work =
        Math.max(
            LEAST_WORK,
            WORK_A_DOCUMENT * subject.index().shards().stream().mapToLong(Shard::size).sum());
  }

  /** The four laws of a merge. Refuses whatever the search itself would refuse. */
  public static List<Finding> mergeLaws(Subject subject) {
    List<Integer> ids = subject.index().shards().stream().map(Shard::id).toList();
    Batching batching = subject.request().batching();
    try (Bench bench =
        new Bench(
            subject.index().mapping(),
            subject.shardsById(),
            subject.request(),
            subject.decorator(),
            subject.budget())) {
      SearchResult own = bench.run(new Arrangement(ids, batching));
      try (Allowance heap = new Allowance(subject.budget())) {
        own.aggregations(heap);
      }
      List<Integer> answering =
          own.shards().stream().filter(ShardResult::answers).map(ShardResult::id).toList();
      return new Cases(ids, answering, batching)
          .suites().stream().map(new Checker(subject, bench)::check).toList();
    }
  }

  public static Finding rewriteLaw(Subject subject, Stored stored) {
    return new RewriteLaw(subject, stored).check();
  }

  private Finding check(Cases.Suite suite) {
    long lastWork = bench.work() + work;
    long mostCases =
        Math.min(suite.pairs().size(), Math.max(1, subject.budget().limit(Limit.LAW_CASES) / 4));
    Gap worst = Gap.NONE;
    Cases.Pair failing = null;
    int cases = 0;
    while (cases < mostCases
        && (cases < LEAST_CASES || bench.work() < lastWork)
        && worst.kind() != Gap.Kind.BREAKAGE) {
      Cases.Pair pair = suite.pairs().get(cases++).get();
      Gap gap = bench.compare(pair);
      if (gap.isWorseThan(worst)) {
        worst = gap;
        failing = pair;
      }
    }
    boolean broken = worst.kind().compareTo(Gap.Kind.TERMS_BOOKKEEPING) >= 0;
    Reduction.Shrunk shrunk =
        failing == null
            ? null
            : new Reduction(
                    subject, failing, worst.kind(), broken ? work * SHRINKING_BREAKAGE : 2 * work)
                .shrink(worst);
    boolean exhaustive = suite.complete() && cases == suite.pairs().size();
    return shrunk == null
        ? new Finding(suite.law(), cases, suite.tried(), exhaustive, worst, null)
        : new Finding(
            suite.law(), cases, suite.tried(), exhaustive, shrunk.gap(), shrunk.counterexample());
  }
}
