package dev.shardoracle.routing;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/** The indices that a request can name: pasted, or on the live cluster. */
@FunctionalInterface
public interface Indices {
  /** The index, or the write index of the alias or data stream; null if there is none. */
  @Nullable Target find(String name);

  /** The same on a cluster, refusing if there is none. */
  default Target require(String name) {
    Target found = find(name);
    if (found == null) {
      throw Code.INDEX_NOT_FOUND.refuse(
          "The cluster has no index, alias or data stream %s. Check the name.",
          Refusal.quote(name));
    }
    return found;
  }
}
