/**
 * What {@code ?explain} adds to a search. Start at {@link dev.shardoracle.explain.Explanation}. A
 * {@link dev.shardoracle.explain.Tracer} records the merges, {@link
 * dev.shardoracle.explain.Comparison} finds where the answer parts from the exact one, and {@link
 * dev.shardoracle.explain.Causes} says why and what removes it.
 */
@NullMarked
package dev.shardoracle.explain;

import org.jspecify.annotations.NullMarked;
