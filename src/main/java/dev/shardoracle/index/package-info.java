/**
 * Documents as a search sees them. An {@link dev.shardoracle.index.Index} is a {@link
 * dev.shardoracle.index.Mapping} and some {@link dev.shardoracle.index.Shard}s; a shard numbers its
 * documents from 0, across its {@link dev.shardoracle.index.Segment}s, and holds one {@link
 * dev.shardoracle.index.Column} for each field that the request names. {@link
 * dev.shardoracle.index.ValueFormat} turns values into text and back.
 */
@NullMarked
package dev.shardoracle.index;

import org.jspecify.annotations.NullMarked;
