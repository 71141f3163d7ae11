/**
 * How the service says no. A {@link dev.shardoracle.refusal.Refusal} carries a stable {@link
 * dev.shardoracle.refusal.Code}; long work checks its {@link dev.shardoracle.refusal.Budget}.
 */
@NullMarked
package dev.shardoracle.refusal;

import org.jspecify.annotations.NullMarked;
