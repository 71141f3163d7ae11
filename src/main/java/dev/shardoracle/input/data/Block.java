package dev.shardoracle.input.data;

import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.LongArrayList;
import dev.shardoracle.index.Rows;
import dev.shardoracle.index.Rows.Write;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.RoutingHash;
import dev.shardoracle.routing.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A run of documents, parsed on one thread. Read each one's source first, then add it. */
final class Block {
  /** Where the source of a document that has none is said to be. */
  static final long NO_SOURCE = -1;

  /** A document that is placed once its position, and so its id, is known. */
  record Unnamed(int row, Document document, Target target) {}

  final Rows rows;
  final Guesses guesses = new Guesses();
  final SourceParser parser;
  final List<Unnamed> unnamed = new ArrayList<>();
  final LongArrayList offsets = new LongArrayList();
  final List<@Nullable String> routings = new ArrayList<>();

  /** Counts what is garbage once the block has been loaded. */
  final Allowance scratch;

  /** The place of the first document that has no source; -1 if all have one. */
  int firstWithoutSource = -1;

  private final Plan plan;

  Block(Plan plan, Supplier<String> place) {
    this.plan = plan;
    rows = new Rows(plan.budget());
    scratch = new Allowance(plan.budget());
    parser = new SourceParser(plan, rows, guesses, place, scratch);
  }

  /** Adds a document that the routing core places. */
  void add(Document document, Write write, Target target, int place, long offset) {
    String id = document.id();
    if (id == null) {
      unnamed.add(new Unnamed(rows.add(0, Write.APPEND, "", 0, place), document, target));
      remember(null, offset);
      return;
    }
    Placement.Placed placed = place(document, target);
    String routing = placed.document().routing();
    rows.add(
        placed.shard(), write, id, routing == null ? placed.hash() : RoutingHash.of(id), place);
    remember(routing, offset);
  }

  /** Adds a document to a shard that the request names. */
  void add(int shard, @Nullable String id, long offset) {
    rows.add(
        shard,
        id == null ? Write.APPEND : Write.INDEX,
        requireNonNullElse(id, ""),
        id == null ? 0 : RoutingHash.of(id),
        0);
    remember(null, offset);
  }

  Placement.Placed place(Document document, Target target) {
    Placement.Placed placed = target.place(document);
    if (plan.schema().requiresRouting() && placed.document().routing() == null) {
      throw Code.ROUTING_REQUIRED.refuse(
          "Document %s has no routing value, and mappings._routing requires one. Give it a routing.",
          Refusal.quote(document.id()));
    }
    return placed;
  }

  private void remember(@Nullable String routing, long offset) {
    if (plan.fetches()) {
      offsets.add(offset);
      routings.add(routing);
    }
  }
}
