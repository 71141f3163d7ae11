package dev.shardoracle.input.data;

import dev.shardoracle.index.Index;
import dev.shardoracle.index.IndexBuilder;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.input.Body;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Placement;
import java.util.function.IntFunction;

/** Takes blocks in input order, on one thread, and makes the index of them. */
final class Loader {
  final Plan plan;
  final IndexBuilder builder;
  final StoredDocuments stored;
  private final Guesses guesses = new Guesses();
  private final IntFunction<String> placeName;
  private final Warnings warnings;

  /** {@code body} is read again for sources, if the plan fetches. */
  Loader(Plan plan, Body body, IntFunction<String> placeName, Warnings warnings) {
    this.plan = plan;
    this.placeName = placeName;
    this.warnings = warnings;
    builder = new IndexBuilder(placeName, plan.budget());
    stored = new StoredDocuments(builder.blocks(), body, plan.budget());
  }

  void add(Block block) {
    if (block.firstWithoutSource >= 0) {
      warnings.add(
          "no_source",
          "%s has no source, and counts as a document without fields.",
          placeName.apply(block.firstWithoutSource));
    }
    block.unnamed.forEach(unnamed -> name(unnamed, block));
    if (!block.unnamed.isEmpty()) {
      warnings.add(
          "position_as_id",
          "A document without an id took its position, from 0, as its id. The cluster would generate another id, and so may place it on another shard.");
    }
    guesses.addAll(block.guesses);
    builder.add(block.rows);
    for (int row = 0; row < block.offsets.size(); row++) {
      stored.add(block.offsets.get(row), block.routings.get(row));
    }
    block.scratch.close();
  }

  Index finish() {
    return builder.build(guesses.settle(plan.schema(), plan.needed().contains(Mapping.ID)));
  }

  private void name(Block.Unnamed unnamed, Block block) {
    int row = unnamed.row();
    Document given = unnamed.document();
    Document named =
        new Document(
            block.rows.id(row, builder.blocks().size()),
            given.routing(),
            null,
            null,
            given.action());
    try {
      Placement.Placed placed = block.place(named, unnamed.target());
      block.rows.move(row, placed.shard());
      if (plan.fetches()) {
        block.routings.set(row, placed.document().routing());
      }
    } catch (Refusal refusal) {
      throw refusal.at(placeName.apply(block.rows.place(row)));
    }
  }
}
