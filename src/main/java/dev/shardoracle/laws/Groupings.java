package dev.shardoracle.laws;

import dev.shardoracle.search.MergeTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Orders and trees of a list of shards: all of them, or one at random. */
final class Groupings {
  private Groupings() {}

  static List<List<Integer>> orders(List<Integer> shards) {
    if (shards.isEmpty()) {
      return List.of(shards);
    }
    List<List<Integer>> orders = new ArrayList<>();
    for (Integer first : shards) {
      for (List<Integer> rest :
          orders(shards.stream().filter(shard -> !shard.equals(first)).toList())) {
        orders.add(prepend(first, rest));
      }
    }
    return orders;
  }

  static <T> List<T> shuffled(List<T> items, Random random) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  static MergeTree.Group flat(List<Integer> shards) {
    return new MergeTree.Group(shards.stream().<MergeTree>map(MergeTree.Leaf::new).toList());
  }

  /** Every way to bracket two or more shards that keeps their order. */
  static List<MergeTree.Group> trees(List<Integer> shards) {
    return rows(shards, shards.size() - 1).stream().map(MergeTree.Group::new).toList();
  }

  /** Every row of trees over the shards, the first of which takes at most {@code widest}. */
  private static List<List<MergeTree>> rows(List<Integer> shards, int widest) {
    if (shards.isEmpty()) {
      return List.of(List.of());
    }
    List<List<MergeTree>> rows = new ArrayList<>();
    for (int width = 1; width <= widest; width++) {
      List<? extends MergeTree> firsts =
          width == 1 ? flat(shards.subList(0, 1)).members() : trees(shards.subList(0, width));
      for (List<MergeTree> rest :
          rows(shards.subList(width, shards.size()), shards.size() - width)) {
        firsts.forEach(first -> rows.add(prepend(first, rest)));
      }
    }
    return rows;
  }

  /** Cuts fall in the middle half, so that a tree of many shards stays shallow. */
  static MergeTree.Group tree(List<Integer> shards, Random random) {
    int count = shards.size();
    if (count <= 2) {
      return flat(shards);
    }
    int margin = Math.max(1, count / 4);
    int cut = random.nextInt(margin, count - margin + 1);
    List<MergeTree> members = new ArrayList<>();
    for (List<Integer> side : List.of(shards.subList(0, cut), shards.subList(cut, count))) {
      MergeTree.Group group = tree(side, random);
      members.addAll(side.size() == 1 || random.nextInt(3) == 0 ? group.members() : List.of(group));
    }
    return new MergeTree.Group(members);
  }

  private static <T> List<T> prepend(T first, List<T> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
