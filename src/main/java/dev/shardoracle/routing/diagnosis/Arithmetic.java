package dev.shardoracle.routing.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.InPlaceSplits;
import dev.shardoracle.routing.Layout;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.RoutingHash;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * One placement, step by step.
 *
 * @param bytes the key's UTF-16LE bytes, in hexadecimal
 */
public record Arithmetic(String key, String bytes, List<String> steps) {
  public static Arithmetic of(Placement.Placed placed) {
    Document document = placed.document();
    Geometry geometry = placed.target().geometry();
    String key = requireNonNull(document.key());
    byte[] bytes = RoutingHash.bytes(key);
    int keyHash = RoutingHash.of(key);
    List<String> steps = new ArrayList<>();
    steps.add(
        "key = the "
            + (document.routing() != null ? "routing value" : "id")
            + ", as "
            + bytes.length
            + " bytes of UTF-16LE");
    steps.add(
        (geometry.partitioned() ? "key hash" : "hash")
            + " = murmur3_x86_32(bytes, seed 0) = "
            + keyHash);
    if (geometry.partitioned()) {
      int idHash = RoutingHash.of(requireNonNull(document.id()));
      int offset = placed.hash() - keyHash;
      steps.add(
          "offset = floorMod(id hash "
              + idHash
              + ", "
              + geometry.partitionSize()
              + ") = "
              + offset);
      steps.add("hash = " + keyHash + " + " + offset + " = " + placed.hash());
    }
    int width = geometry.partitions() / geometry.shards();
    int root = placed.partition() / width;
    steps.add(
        "partition = floorMod("
            + placed.hash()
            + ", "
            + geometry.partitions()
            + " "
            + partitionName(geometry)
            + ") = "
            + placed.partition());
    steps.add(
        "shard = "
            + placed.partition()
            + " / ("
            + geometry.partitions()
            + " / "
            + geometry.shards()
            + ") = "
            + root);
    if (geometry.layout() instanceof InPlaceSplits splits && root != placed.shard()) {
      splits.leavesOf(root).stream()
          .filter(leaf -> leaf.shardId() == placed.shard())
          .forEach(
              leaf ->
                  steps.add(
                      "shard "
                          + root
                          + " was split in place: child "
                          + leaf.shardId()
                          + " holds hashes "
                          + leaf.start()
                          + " to "
                          + leaf.end()));
    } else if (root != placed.shard()) {
      steps.add("virtual shard " + placed.partition() + " was moved to shard " + placed.shard());
    }
    return new Arithmetic(key, HexFormat.ofDelimiter(" ").formatHex(bytes), steps);
  }

  private static String partitionName(Geometry geometry) {
    if (geometry.layout() instanceof Layout.Virtual) {
      return "virtual shards";
    }
    return geometry.engine().routesByModulo() ? "shards" : "routing shards";
  }
}
