package dev.shardoracle.laws;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.aggregation.Aggregations;
import dev.shardoracle.aggregation.MergeDecorator;
import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.Partials;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Shard;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.search.SearchRequest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shrinks one failing pair of a merge law: to one aggregation, then few documents and shards. */
final class Reduction {
  private final Mapping mapping;
  private final MergeDecorator decorator;
  private final Budget budget;
  private final Gap.Kind kind;
  private Map<Integer, Shard> shards;
  private SearchRequest request;
  private Cases.Pair pair;
  private long workLeft;

  /** The smallest case that was found, and where its answers differ. */
  record Shrunk(Finding.Counterexample counterexample, Gap gap) {}

  Reduction(Checker.Subject subject, Cases.Pair pair, Gap.Kind kind, long work) {
    this.mapping = subject.index().mapping();
    this.decorator = subject.decorator();
    this.budget = subject.budget();
    this.shards = subject.shardsById();
    this.request = subject.request();
    this.pair = pair;
    this.kind = kind;
    this.workLeft = work;
  }

  /**
   * Null if the work ran out first, or if the failure needs replaced documents, which do not
   * replay.
   */
  @Nullable Shrunk shrink(Gap gap) {
    request.aggregations().members().stream()
        .filter(
            member ->
                request.aggregations().members().size() > 1
                    && gap.path().startsWith("aggregations." + member.name() + "."))
        .map(this::only)
        .filter(narrower -> fails(shards, narrower, pair))
        .findFirst()
        .ifPresent(narrower -> request = narrower);
    dropShards();
    for (int round = 0; round < 2; round++) {
      Shrinker shrinker = new Shrinker(shards, budget, () -> workLeft > 0);
      Map<Integer, Shard> fewer =
          shrinker.fewestDocuments(
              ids().stream().filter(id -> id >= 0).toList(), some -> fails(some, request, pair));
      if (fewer == null && round == 0) {
        return null;
      }
      shards = requireNonNullElse(fewer, shards);
      dropShards();
    }
    try (Bench bench = new Bench(mapping, shards, request, decorator, budget)) {
      return new Shrunk(
          new Finding.Counterexample(bench.replay(pair.left()), bench.replay(pair.right())),
          bench.compare(pair));
    }
  }

  /** One bench serves every trial, so that no shard is collected twice. */
  private void dropShards() {
    try (Bench bench = new Bench(mapping, shards, request, decorator, budget)) {
      pair =
          keeping(
              new Shrinker(shards, budget, () -> workLeft > 0)
                  .fewest(ids(), some -> fails(bench, keeping(some))));
    }
  }

  private List<Integer> ids() {
    return pair.right().shards();
  }

  private Cases.Pair keeping(List<Integer> ids) {
    Set<Integer> kept = new HashSet<>(ids);
    return new Cases.Pair(pair.left().keeping(kept), pair.right().keeping(kept));
  }

  private <P> SearchRequest only(Named<P> member) {
    Map<Integer, Partials> given = new HashMap<>();
    request
        .given()
        .forEach((shard, partials) -> given.put(shard, new Partials(List.of(member.of(partials)))));
    Aggregations one =
        new Aggregations(
            List.of(new Named<>(member.name(), 0, member.aggregation(), member.meta())));
    return new SearchRequest(
        one,
        given,
        request.query(),
        request.page(),
        request.batching(),
        request.maxSliceCount(),
        request.preFilterShardSize(),
        request.rewrite());
  }

  private boolean fails(
      Map<Integer, Shard> someShards, SearchRequest someRequest, Cases.Pair somePair) {
    try (Bench bench = new Bench(mapping, someShards, someRequest, decorator, budget)) {
      return fails(bench, somePair);
    }
  }

  private boolean fails(Bench bench, Cases.Pair somePair) {
    long before = bench.work();
    try {
      return bench.compare(somePair).kind() == kind;
    } catch (Refusal refusal) {
      // With other documents, a shard that the arrival order leaves out may have a result.
      if (refusal.code() != Code.INVALID_VALUE) {
        throw refusal;
      }
      return false;
    } finally {
      workLeft -= bench.work() - before;
    }
  }
}
