package dev.shardoracle.routing;

import java.util.Arrays;

/** The share of all hashes that each shard owns: equal, unless shards were split or moved. */
public final class Shares {
  private static final double ALL_HASHES = 0x1p32;

  private Shares() {}

  /** Indexed by shard id. */
  public static double[] of(Geometry geometry) {
    double[] shares = new double[geometry.shardIdBound()];
    int shards = geometry.shards();
    if (geometry.layout() instanceof InPlaceSplits splits) {
      for (int root = 0; root < shards; root++) {
        for (InPlaceSplits.Range leaf : splits.leavesOf(root)) {
          shares[leaf.shardId()] = (leaf.end() + 1.0 - leaf.start()) / ALL_HASHES / shards;
        }
      }
    } else if (geometry.layout() instanceof Layout.Virtual virtual) {
      int each = virtual.count() / shards;
      Arrays.fill(shares, each);
      virtual
          .overrides()
          .forEach(
              (moved, shard) -> {
                if (moved >= 0 && moved < virtual.count()) {
                  shares[moved / each]--;
                  shares[shard]++;
                }
              });
      Arrays.setAll(shares, shard -> shares[shard] / virtual.count());
    } else {
      Arrays.fill(shares, 1.0 / shards);
    }
    return shares;
  }
}
