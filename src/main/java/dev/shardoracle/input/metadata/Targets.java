package dev.shardoracle.input.metadata;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Indices;
import dev.shardoracle.routing.Layout;
import dev.shardoracle.routing.Target;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Settles which index a request means, from the three ways to give one: counts by name, a paste,
 * and the live cluster. Also finds the other indices that {@code _bulk} rows name.
 */
public final class Targets implements Indices {
  private final NamedGeometry named;
  private final @Nullable String index;
  private final @Nullable Paste paste;
  private final @Nullable Indices live;
  private final Budget budget;
  private @Nullable Target standard;
  private @Nullable String adoptedName;

  public Targets(Fields options, @Nullable Paste paste, @Nullable Indices live, Budget budget) {
    this.named = NamedGeometry.read(options);
    this.index = options.string("index");
    this.paste = paste;
    this.live = live;
    this.budget = budget;
  }

  /** Whether the request says anything about an index. */
  public boolean isGiven() {
    return paste != null || index != null || !named.equals(NamedGeometry.NONE);
  }

  /** Whether {@link #standard} has an index to give, though it may yet refuse it. */
  public boolean hasStandard() {
    return index != null || (paste != null ? paste.hasOneIndex() : isGiven());
  }

  /** The index that the request as a whole is about. */
  public Target standard() {
    if (standard == null) {
      Target target = checked(resolve());
      named.requireAgreement(target.geometry());
      standard = target;
    }
    return standard;
  }

  /** The pasted mappings of the standard index, if it has any. */
  public @Nullable JsonNode mappings() {
    JsonNode mappings = paste == null ? null : paste.mappings(standard().name());
    return mappings == null || mappings.isEmpty() ? null : mappings;
  }

  /**
   * The counts that a new index would take from this one. A default routing shard count is left
   * out, so that another shard count gets its own default.
   */
  public NamedGeometry chosenCounts() {
    Geometry geometry = standard().geometry();
    boolean chosen =
        geometry.routingShards()
            != Geometry.defaultRoutingShards(geometry.shards(), geometry.engine());
    return new NamedGeometry(
        geometry.shards(),
        chosen ? geometry.routingShards() : null,
        geometry.partitionSize(),
        geometry.layout() instanceof Layout.Virtual virtual ? virtual.count() : null,
        geometry.engine());
  }

  @Override
  public @Nullable Target find(String name) {
    if (name.equals(index)) {
      return standard();
    }
    Target found = paste == null ? null : paste.find(name, named);
    if (found != null) {
      return checked(found);
    }
    if (index == null && (paste != null ? paste.isUnnamed() : named.shards() != null)) {
      return adopt(name);
    }
    if (live == null) {
      // With nothing supplied at all, this refuses and says how to give a geometry.
      return isGiven() ? null : standard();
    }
    found = live.find(name);
    return found == null ? null : checked(found);
  }

  /** A geometry without a name can stand for one index, never for several. */
  private Target adopt(String name) {
    if (adoptedName != null && !adoptedName.equals(name)) {
      throw Code.AMBIGUOUS_INDEX.refuse(
          "The body names several indices, %s and %s, but one geometry is given. Paste the metadata of each, or say with index= which one it describes.",
          Refusal.quote(adoptedName), Refusal.quote(name));
    }
    adoptedName = name;
    return standard();
  }

  private Target resolve() {
    if (paste != null) {
      Target found = index == null ? null : paste.find(index, named);
      if (index != null && found == null && !paste.isUnnamed()) {
        throw paste.notFound(index);
      }
      return found != null ? found : paste.only(named).orNamed(index);
    }
    if (index != null && live != null) {
      return live.require(index);
    }
    if (index != null && named.shards() == null) {
      throw Code.NO_CLUSTER.refuse(
          "index is %s, but no cluster is configured to read it from. Give number_of_shards, paste the index's metadata, or start the service with SHARD_ORACLE_CLUSTER_URL.",
          Refusal.quote(index));
    }
    return Target.of(named.geometry(), index);
  }

  private Target checked(Target target) {
    budget.require(Limit.SHARDS, target.geometry().shardIdBound(), "shards (number_of_shards)");
    return target;
  }
}
