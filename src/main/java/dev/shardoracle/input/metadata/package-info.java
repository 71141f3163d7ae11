/**
 * Where a request's geometry comes from. {@link dev.shardoracle.input.metadata.Paste} reads what a
 * cluster printed, {@link dev.shardoracle.input.metadata.NamedGeometry} reads counts given by name,
 * and {@link dev.shardoracle.input.metadata.Targets} settles which index is meant.
 */
@NullMarked
package dev.shardoracle.input.metadata;

import org.jspecify.annotations.NullMarked;
