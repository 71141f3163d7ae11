package dev.shardoracle.routing.diagnosis;

import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Surprises;
import dev.shardoracle.routing.Target;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A first pass over documents, before any row is written. It meets every refusal while a 400 can
 * still be sent, and learns the warnings, the diagnosis, and which fields the documents have.
 */
public final class Survey {
  /** What some document has. */
  public enum Trait {
    ID,
    ROUTING,
    OBSERVED_SHARD,
    BULK_ROW,
    UNPLACED
  }

  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<Target> targets = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Warnings warnings;
  private @Nullable Diagnosis diagnosis;
  private long size;

  public Survey(DocumentStream documents, Router router, Warnings warnings) {
    this.warnings = warnings;
    documents.forEachBatch(
        batch -> {
          size += batch.size();
          if (router.bareIdHashes(batch) != null) {
            traits.add(Trait.ID);
          } else {
            router.place(batch).forEach(this::add);
          }
        });
  }

  /** The number of documents. */
  public long size() {
    return size;
  }

  public boolean found(Trait trait) {
    return traits.contains(trait);
  }

  /** Every index that a document with more than an id was placed in. */
  public Set<Target> targets() {
    return targets;
  }

  /** Null unless some document has an observed shard. */
  public Diagnosis.@Nullable Report diagnosis() {
    return diagnosis == null ? null : diagnosis.report();
  }

  private void add(Placement placement) {
    Document document = placement.document();
    note(Trait.ID, document.id());
    note(Trait.ROUTING, document.routing());
    note(Trait.OBSERVED_SHARD, document.observedShard());
    note(Trait.BULK_ROW, document.action());
    if (!(placement instanceof Placement.Placed placed)) {
      traits.add(Trait.UNPLACED);
      return;
    }
    if (targets.add(placed.target())) {
      Surprises.ofIndex(placed.target(), warnings);
    }
    Surprises.ofDocument(placed, warnings);
    if (document.observedShard() != null) {
      if (diagnosis == null) {
        diagnosis = new Diagnosis(placed.target().geometry());
      }
      diagnosis.add(placed, document.observedShard());
    }
  }

  private void note(Trait trait, @Nullable Object value) {
    if (value != null) {
      traits.add(trait);
    }
  }
}
