package dev.shardoracle.laws;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.search.Batching;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The merge laws, each as pairs of arrangements that must agree. Those that a cluster can produce
 * come first, and among them the likeliest to fail.
 */
final class Cases {
  static final long SEED = 1;

  /** Six shards have 197 trees, and five have 120 orders. */
  private static final int MOST_FOR_ALL_TREES = 6;

  private static final int MOST_FOR_ALL_ORDERS = 5;
  private static final int SAMPLES = 64;
  private static final int MOST_ADDED = 8;

  record Pair(Arrangement left, Arrangement right) {}

  /** Pairs are made on demand, since each is as large as the list of shards. */
  record Suite(Law law, String tried, boolean complete, List<Supplier<Pair>> pairs) {}

  private final List<Integer> shards;
  private final List<Integer> answering;
  private final Batching own;
  private final int ownSize;
  private final Random random = new Random(SEED);

  /** {@code answering} are the shards whose results are merged, in the order they are asked. */
  Cases(List<Integer> shards, List<Integer> answering, Batching own) {
    this.shards = shards;
    this.answering = answering;
    this.own = own;
    this.ownSize = own instanceof Batching.Chain chain ? chain.size() : Batching.DEFAULT_SIZE;
  }

  List<Suite> suites() {
    return List.of(identity(), allEmpty(), associativity(), commutativity());
  }

  private Suite identity() {
    List<Supplier<Pair>> pairs = new ArrayList<>();
    List<Integer> places = new ArrayList<>(List.of(0));
    places.addAll(
        Groupings.shuffled(IntStream.rangeClosed(1, shards.size()).boxed().toList(), random));
    for (int place : places) {
      for (int size : sizes()) {
        // As many as the batch size fill a whole batch with nothing.
        IntStream.of(1, size <= MOST_ADDED ? size : 2)
            .forEach(count -> pairs.add(() -> adding(added(count, 0), place, size)));
        pairs.add(() -> adding(added(0, 1), place, size));
      }
    }
    return new Suite(
        Law.IDENTITY,
        "One empty shard, several, or an absent one, at each place, with batches of "
            + sizes()
            + ".",
        true,
        pairs);
  }

  private Pair adding(List<Integer> added, int place, int size) {
    List<Integer> more = new ArrayList<>(shards);
    more.addAll(place, added);
    return new Pair(Arrangement.inBatches(shards, size), Arrangement.inBatches(more, size));
  }

  private Suite allEmpty() {
    List<Supplier<Pair>> pairs = new ArrayList<>();
    for (int empty : new LinkedHashSet<>(List.of(0, 1, 2, 3, 4, shards.size()))) {
      for (int size : sizes()) {
        for (int absent = empty == 0 ? 1 : 0; absent <= 1; absent++) {
          List<Integer> added = added(empty, absent);
          pairs.add(
              () ->
                  new Pair(
                      Arrangement.inBatches(List.of(), size), Arrangement.inBatches(added, size)));
        }
      }
    }
    return new Suite(
        Law.ALL_EMPTY,
        "Up to four empty shards, and as many as the request has, with and without an absent one, with batches of "
            + sizes()
            + ".",
        true,
        pairs);
  }

  private Suite associativity() {
    int count = answering.size();
    List<Supplier<Batching>> others = new ArrayList<>();
    Stream.concat(
            sizes().stream(),
            Groupings.shuffled(IntStream.range(2, count).boxed().toList(), random).stream())
        .filter(size -> size < count)
        .distinct()
        .forEach(size -> others.add(() -> new Batching.Chain(size, null)));
    if (own instanceof Batching.Tree) {
      others.add(() -> own);
    }
    boolean complete = count <= MOST_FOR_ALL_TREES;
    if (!complete) {
      others.addAll(
          Collections.nCopies(SAMPLES, () -> new Batching.Tree(Groupings.tree(answering, random))));
    } else if (count > 1) {
      Groupings.trees(answering).forEach(tree -> others.add(() -> new Batching.Tree(tree)));
    }
    Arrangement whole = Arrangement.inBatches(shards, Math.max(Batching.DEFAULT_SIZE, count));
    return new Suite(
        Law.ASSOCIATIVITY,
        "One merge of all against each batch size, then against "
            + (complete ? "every grouping." : "seeded groupings."),
        complete,
        others.stream()
            .<Supplier<Pair>>map(
                other -> () -> new Pair(whole, new Arrangement(shards, other.get())))
            .toList());
  }

  private Suite commutativity() {
    List<Supplier<List<Integer>>> orders = new ArrayList<>();
    if (own instanceof Batching.Chain chain && chain.arrivalOrder() != null) {
      orders.add(() -> requireNonNull(chain.arrivalOrder()));
    }
    boolean complete = answering.size() <= MOST_FOR_ALL_ORDERS;
    if (complete) {
      Groupings.orders(answering).forEach(order -> orders.add(() -> order));
    } else {
      orders.addAll(Collections.nCopies(SAMPLES, () -> Groupings.shuffled(answering, random)));
    }
    List<Supplier<Pair>> pairs = new ArrayList<>();
    List<Integer> sizes = sizes().stream().filter(size -> size < answering.size()).toList();
    for (Supplier<List<Integer>> order : orders) {
      sizes.forEach(
          size ->
              pairs.add(
                  () ->
                      new Pair(
                          Arrangement.inBatches(shards, size),
                          new Arrangement(shards, new Batching.Chain(size, order.get())))));
    }
    // A cluster sorts each batch, so only a tree can change the order within one merge.
    Arrangement whole =
        Arrangement.inBatches(shards, Math.max(Batching.DEFAULT_SIZE, answering.size()));
    orders.forEach(
        order ->
            pairs.add(
                () ->
                    new Pair(
                        whole,
                        new Arrangement(shards, new Batching.Tree(Groupings.flat(order.get()))))));
    return new Suite(
        Law.COMMUTATIVITY,
        (complete ? "Every order" : "Seeded orders")
            + (sizes.isEmpty() ? "" : " of arrival with batches of " + sizes + ", then")
            + " of the inputs of one merge.",
        complete,
        pairs);
  }

  private List<Integer> sizes() {
    return Stream.of(ownSize, 2, 3).distinct().toList();
  }

  private static List<Integer> added(int empty, int absent) {
    return IntStream.range(0, empty + absent)
        .mapToObj(number -> Arrangement.added(number, number >= empty))
        .toList();
  }
}
