package dev.shardoracle.input.data;

import dev.shardoracle.index.Index;
import dev.shardoracle.index.Stored;
import dev.shardoracle.input.Fields;
import dev.shardoracle.routing.Target;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The data of a search, loaded.
 *
 * @param index only the shards that the search's routing reaches
 * @param partials by shard id, the {@code partials} members, not yet read
 * @param stored knows routing values and sources only if the load was told to fetch
 * @param target null if the request gave {@code shards}
 * @param routed how many documents the routing core placed
 */
public record Data(
    Index index,
    Map<Integer, Fields> partials,
    Stored stored,
    @Nullable Target target,
    int routed) {}
