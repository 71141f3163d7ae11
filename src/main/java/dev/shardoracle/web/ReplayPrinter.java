package dev.shardoracle.web;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.aggregation.Named;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Shard;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.data.Data;
import dev.shardoracle.input.data.MappingsPrinter;
import dev.shardoracle.input.dsl.HitsReader;
import dev.shardoracle.laws.Finding;
import dev.shardoracle.query.QueryPrinter;
import dev.shardoracle.search.Batching;
import dev.shardoracle.search.MergeTree;
import dev.shardoracle.search.SearchRequest;
import dev.shardoracle.search.SortKey;
import dev.shardoracle.search.SourceFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes one side of a counterexample as a request for /reduce, with its data as {@code shards}.
 */
final class ReplayPrinter {
  /** The options that pass through as they were given. */
  private static final List<String> KEPT =
      List.of("max_slice_count", "pre_filter_shard_size", "fault");

  private final Fields options;
  private final Data data;
  private final List<Field> fields = new ArrayList<>();
  private final List<String> sourcePaths = new ArrayList<>(List.of(Mapping.DOC_COUNT));

  /** {@code needed} are the fields and objects that the search names. */
  ReplayPrinter(Fields options, Data data, Set<String> needed) {
    this.options = options;
    this.data = data;
    Mapping mapping = data.index().mapping();
    for (Field field : mapping.fields().values()) {
      String name = field.name();
      // A multi-field needs its parent, and an object its members.
      boolean used =
          needed.stream()
              .anyMatch(
                  other ->
                      other.equals(name)
                          || other.startsWith(name + ".")
                          || name.startsWith(other + "."));
      if (used && !name.equals(Mapping.ID)) {
        fields.add(field);
        sourcePaths.add(name);
      }
    }
  }

  /** {@code ownPage} is whether the replay asks for the hits that the user asked for. */
  Map<String, Object> print(Finding.Replay replay, boolean ownPage) {
    SearchRequest request = replay.request();
    Map<String, Object> body = new LinkedHashMap<>();
    boolean withIds = !ownPage || data.index().mapping().field(Mapping.ID) != null;
    List<String> names = request.aggregations().members().stream().map(Named::name).toList();
    List<@Nullable Object> shards = new ArrayList<>();
    replay.shards().forEach(shard -> shards.add(shard(shard, withIds, names)));
    body.put("shards", shards);
    body.put("mappings", MappingsPrinter.print(fields));
    batching(request.batching(), replay.shards().stream().map(Shard::id).toList(), body);
    if (options.has("query")) {
      body.put("query", QueryPrinter.print(request.query()));
    }
    if (!names.isEmpty()) {
      body.put(
          "aggs",
          options
              .object(options.has("aggs") ? "aggs" : "aggregations")
              .node()
              .deepCopy()
              .retain(names));
    }
    if (!ownPage) {
      body.put("sort", List.of(SortKey.DOC));
    }
    Stream.concat(KEPT.stream(), ownPage ? HitsReader.NAMES.stream() : Stream.empty())
        .filter(options::has)
        .forEach(name -> body.put(name, options.required(name)));
    return body;
  }

  private @Nullable Object shard(Shard shard, boolean withIds, List<String> aggregations) {
    return switch (shard.state()) {
      case SKIPPED -> null;
      case FAILED -> Map.of("failed", true);
      case PARTIALS ->
          Map.of(
              "partials",
              requireNonNull(data.partials().get(shard.id()))
                  .node()
                  .deepCopy()
                  .retain(aggregations));
      case DOCUMENTS -> documents(shard, withIds);
    };
  }

  private Object documents(Shard shard, boolean withIds) {
    SourceFilter filter = new SourceFilter(sourcePaths, List.of());
    List<List<Map<String, @Nullable Object>>> segments =
        shard.segments().stream()
            .map(
                segment ->
                    IntStream.range(segment.start(), segment.end())
                        .mapToObj(
                            doc -> filter.apply(data.stored().source(shard.positions().get(doc))))
                        .toList())
            .toList();
    if (segments.isEmpty() || (segments.size() == 1 && !withIds)) {
      return segments.isEmpty() ? segments : segments.get(0);
    }
    Map<String, Object> entry = new LinkedHashMap<>();
    if (withIds) {
      entry.put(
          "ids", Arrays.stream(shard.positions().toArray()).mapToObj(data.stored()::id).toList());
    }
    entry.put("segments", segments);
    return entry;
  }

  /** A shard's number in the request is its place among {@code ids}. */
  private static void batching(Batching batching, List<Integer> ids, Map<String, Object> body) {
    if (batching instanceof Batching.Tree tree) {
      body.put("merge_tree", tree(tree.root(), ids));
    } else if (batching instanceof Batching.Chain chain) {
      body.put("batched_reduce_size", chain.size());
      if (chain.arrivalOrder() != null) {
        body.put("arrival_order", chain.arrivalOrder().stream().map(ids::indexOf).toList());
      }
    }
  }

  private static Object tree(MergeTree tree, List<Integer> ids) {
    return tree instanceof MergeTree.Group group
        ? group.members().stream().map(member -> tree(member, ids)).toList()
        : (Object) ids.indexOf(((MergeTree.Leaf) tree).shard());
  }
}
