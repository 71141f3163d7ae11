package dev.shardoracle.routing.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.RoutingHash;

/** The known ways to compute a wrong shard. */
public enum Mistake {
  UTF8_BYTES("The key was hashed as UTF-8 bytes. The cluster hashes UTF-16LE."),
  REMAINDER("% was used for floorMod, which differs for a negative hash."),
  ABSOLUTE_VALUE("abs(hash) % n was used for floorMod, which differs for a negative hash."),
  HASH_MOD_SHARDS("The hash was taken modulo number_of_shards, leaving out the routing shards."),
  UTF8_HASH_MOD_SHARDS("The key was hashed as UTF-8 bytes, and taken modulo number_of_shards."),
  ROUTING_LEFT_OUT("The id was hashed, though the document has a routing value."),
  PARTITION_OFFSET_LEFT_OUT("The id's offset within routing_partition_size was not added."),
  VIRTUAL_SHARDS_LEFT_OUT("Virtual shards were ignored, as a routed search and _search_shards do."),
  OTHER_ROUTING_SHARDS(
      "Another number_of_routing_shards was used. Read routing_num_shards in the cluster state.");

  private final String description;

  Mistake(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  /** The shard that this mistake gives. Only the last one uses {@code routingShards}. */
  int shard(Placement.Placed placed, int routingShards) {
    Geometry geometry = placed.target().geometry();
    Document document = placed.document();
    int hash = placed.hash();
    int width = geometry.partitions() / geometry.shards();
    return switch (this) {
      case UTF8_BYTES -> geometry.shardOf(utf8Hash(placed));
      case REMAINDER -> hash % geometry.partitions() / width;
      case ABSOLUTE_VALUE -> Math.abs(hash % geometry.partitions()) / width;
      case HASH_MOD_SHARDS -> Math.floorMod(hash, geometry.shards());
      case UTF8_HASH_MOD_SHARDS -> Math.floorMod(utf8Hash(placed), geometry.shards());
      case ROUTING_LEFT_OUT ->
          document.id() == null || document.routing() == null
              ? placed.shard()
              : geometry.shardOf(RoutingHash.of(document.id()));
      case PARTITION_OFFSET_LEFT_OUT ->
          geometry.shardOf(RoutingHash.of(requireNonNull(document.key())));
      case VIRTUAL_SHARDS_LEFT_OUT -> geometry.forSearch().shardOf(hash);
      case OTHER_ROUTING_SHARDS ->
          Math.floorMod(hash, routingShards) / (routingShards / geometry.shards());
    };
  }

  private static int utf8Hash(Placement.Placed placed) {
    Document document = placed.document();
    return placed
        .target()
        .geometry()
        .hash(
            utf8Hash(requireNonNull(document.key())),
            utf8Hash(requireNonNullElse(document.id(), "")));
  }

  private static int utf8Hash(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return RoutingHash.ofBytes(bytes, 0, bytes.length);
  }
}
