/**
 * One search, from shards to answer. {@link dev.shardoracle.search.QueryPhase} decides what each
 * shard is asked and finds its matches, {@link dev.shardoracle.search.Search} collects each shard's
 * partials once, and {@link dev.shardoracle.search.Coordinator} merges them in the steps that
 * {@link dev.shardoracle.search.Batching} lays out. A listener watches the merges and a decorator
 * may change them, so this package knows nothing of traces or faults.
 */
@NullMarked
package dev.shardoracle.search;

import org.jspecify.annotations.NullMarked;
