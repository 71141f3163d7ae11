package dev.shardoracle.web;

import dev.shardoracle.cluster.Cluster;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Target;
import org.jspecify.annotations.Nullable;

/**
 * The cluster that a plan is for, as far as it is known.
 *
 * @param cluster null unless one is configured and this request may reach it
 * @param hasSource whether the plan's source was read from it
 */
record PlanCluster(@Nullable Cluster cluster, boolean hasSource) {
  private static final String LOCAL = "http://localhost:9200";

  /** Where a script sends its steps. */
  String url() {
    return cluster != null && hasSource ? cluster.url() : LOCAL;
  }

  /** A node to gather a shrink. A plan for counts or a paste does not fail for want of one. */
  @Nullable String dataNode(Target source, Budget budget) {
    if (cluster == null) {
      return null;
    }
    try {
      budget.stepAside();
      return cluster.dataNode(hasSource ? source.name() : null);
    } catch (Refusal unreachable) {
      if (hasSource) {
        throw unreachable;
      }
      return null;
    }
  }
}
