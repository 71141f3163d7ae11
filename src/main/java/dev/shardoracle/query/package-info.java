/**
 * Which documents a search selects. A {@link dev.shardoracle.query.Query} is plain data, as the
 * user wrote it; {@link dev.shardoracle.query.Matching} runs it on a shard.
 */
@NullMarked
package dev.shardoracle.query;

import org.jspecify.annotations.NullMarked;
