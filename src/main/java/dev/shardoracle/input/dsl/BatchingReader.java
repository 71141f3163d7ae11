package dev.shardoracle.input.dsl;

import dev.shardoracle.input.Fields;
import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.search.Batching;
import dev.shardoracle.search.MergeTree;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads {@code batched_reduce_size} and {@code arrival_order}, or {@code merge_tree}. */
final class BatchingReader {
  private static final String SIZE = "batched_reduce_size";
  private static final String ARRIVAL = "arrival_order";
  private static final String TREE = "merge_tree";

  private BatchingReader() {}

  static Batching read(Fields request) {
    if (!request.has(TREE)) {
      int size = request.integer(SIZE, 2, Integer.MAX_VALUE, Batching.DEFAULT_SIZE);
      return new Batching.Chain(size, request.has(ARRIVAL) ? arrivalOrder(request) : null);
    }
    for (String other : List.of(SIZE, ARRIVAL)) {
      if (request.has(other)) {
        throw Code.CONFLICTING_INPUT.refuse(
            "merge_tree and %s both say how results are grouped. Give one.", other);
      }
    }
    if (tree(request.required(TREE)) instanceof MergeTree.Group root) {
      return new Batching.Tree(root);
    }
    throw Fields.wrong(TREE, request.required(TREE), "nested lists of shards, such as [0, [1, 2]]");
  }

  /** A list, or as a query has it, numbers separated by commas. */
  private static List<Integer> arrivalOrder(Fields request) {
    return request.strings(ARRIVAL).stream()
        .flatMap(text -> Stream.of(text.split(",", -1)))
        .map(text -> shard(Json.MAPPER.getNodeFactory().stringNode(text), ARRIVAL))
        .toList();
  }

  private static MergeTree tree(JsonNode node) {
    return node.isArray()
        ? new MergeTree.Group(node.valueStream().map(BatchingReader::tree).toList())
        : new MergeTree.Leaf(shard(node, "A shard in " + TREE));
  }

  private static int shard(JsonNode node, String path) {
    return (int) Fields.whole(node, path, 0, Integer.MAX_VALUE);
  }
}
