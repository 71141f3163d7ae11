/**
 * What a change of shard count does. {@link dev.shardoracle.resize.ResizeRules} says whether the
 * cluster allows a split, shrink or clone, and {@link dev.shardoracle.resize.InPlaceSplit} does so
 * for one shard. Both give an {@link dev.shardoracle.resize.Outcome}. {@link
 * dev.shardoracle.resize.Alternatives} finds a way round a refusal, and {@link
 * dev.shardoracle.resize.Runbook} turns resizes into the requests that make them.
 */
@NullMarked
package dev.shardoracle.resize;

import org.jspecify.annotations.NullMarked;
