package dev.shardoracle.routing;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The index that a request is about, as far as it is known.
 *
 * @param name the concrete index, never an alias
 * @param settings its flat settings, such as "index.blocks.write"; empty if it was given by counts
 * @param via the alias or data stream through which it was named
 * @param routingRequired whether its mapping requires a routing value
 * @param routingShardsKnown false where the count is a default that routing does not depend on, but
 *     that a resize does
 */
public record Target(
    Geometry geometry,
    @Nullable String name,
    Map<String, String> settings,
    @Nullable Via via,
    boolean routingRequired,
    boolean routingShardsKnown) {

  /** A name that stands for an index. */
  public record Via(
      String name,
      boolean dataStream,
      @Nullable String indexRouting,
      @Nullable String searchRouting) {}

  // It has no stack trace, and may mark every row of a body.
  @SuppressWarnings("StaticAssignmentOfThrowable")
  private static final Refusal GENERATED =
      Code.GENERATED_ID.refuse(
          "The cluster will generate this document's id, and its shard depends on that id. Give an id.");

  public static Target of(Geometry geometry, @Nullable String name) {
    return new Target(geometry, name, Map.of(), null, false, true);
  }

  public Target through(Via other) {
    return new Target(geometry, name, settings, other, routingRequired, routingShardsKnown);
  }

  public Target withGeometry(Geometry other) {
    return new Target(other, name, settings, via, routingRequired, routingShardsKnown);
  }

  /** The same index, under the given name if it has none. */
  public Target orNamed(@Nullable String other) {
    return new Target(
        geometry, name != null ? name : other, settings, via, routingRequired, routingShardsKnown);
  }

  public @Nullable String uuid() {
    return settings.get("index.uuid");
  }

  /** Whether a document with only an id is placed by that id's hash. */
  public boolean takesBareIds() {
    return !needsRouting() && (via == null || via.indexRouting() == null);
  }

  /** Where a write puts the document. Refuses one that the cluster would fail. */
  public Placement.Placed place(Document given) {
    if (given.action() != null && given.action().failure() != null) {
      throw given.action().failure();
    }
    Document document = via == null ? given : routedBy(via, given);
    String id = document.id();
    String key = document.key();
    if (key == null && needsRouting()) {
      throw Code.INVALID_BULK.refuse(
          "The row has neither _id nor routing, and the index requires routing, so the cluster fails the whole body. Add a routing.");
    }
    if (document.routing() == null && needsRouting()) {
      throw Code.ROUTING_REQUIRED.refuse(
          "Document %s has no routing value, and %s requires one. Give it a routing.",
          Refusal.quote(id),
          geometry.partitioned()
              ? "routing_partition_size " + geometry.partitionSize()
              : "the index's mapping");
    }
    if (key == null || (id == null && geometry.partitioned())) {
      throw document.action() != null
          ? GENERATED
          : Code.MISSING_VALUE.refuse(
              "The document with routing %s has no id, and on a partitioned index the id picks the shard too. Give an id, or ask /route/search-shards.",
              Refusal.quote(key));
    }
    int idHash = id != null && geometry.partitioned() ? RoutingHash.of(id) : 0;
    return Placement.of(document, this, geometry.hash(RoutingHash.of(key), idHash));
  }

  private boolean needsRouting() {
    return routingRequired || geometry.partitioned();
  }

  private static Document routedBy(Via via, Document document) {
    String fixed = via.indexRouting();
    if (via.dataStream() && document.routing() != null) {
      throw Code.ROUTING_CONFLICT.refuse(
          "Routing is %s, but data stream %s takes no custom routing. Remove it.",
          Refusal.quote(document.routing()), Refusal.quote(via.name()));
    }
    if (via.dataStream() && document.action() != null && document.action().verb() != Verb.CREATE) {
      throw Code.INVALID_DOCUMENT.refuse(
          "The action is [%s], but data stream %s takes only [create].",
          document.action().verb().label(), Refusal.quote(via.name()));
    }
    if (fixed != null && document.routing() != null && !fixed.equals(document.routing())) {
      throw Code.ROUTING_CONFLICT.refuse(
          "Routing is %s, but alias %s has index_routing %s, so the cluster refuses it. Remove the routing.",
          Refusal.quote(document.routing()), Refusal.quote(via.name()), Refusal.quote(fixed));
    }
    return fixed == null ? document : document.withRouting(fixed);
  }
}
