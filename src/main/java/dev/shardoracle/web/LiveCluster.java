package dev.shardoracle.web;

import dev.shardoracle.cluster.Cluster;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Indices;
import dev.shardoracle.routing.Target;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** The configured cluster, behind its guard. There is no such bean without a cluster. */
record LiveCluster(Cluster cluster, ClusterGuard guard) {
  private static final String READ = LiveCluster.class.getName() + ".read";

  /** Looking an index up refuses a request that may not reach the cluster. */
  Indices forRequest(HttpServletRequest request) {
    return name -> {
      Target found = require(request).find(name);
      request.setAttribute(READ, true);
      return found;
    };
  }

  /** Whether the request has looked an index up on the cluster. */
  static boolean wasRead(HttpServletRequest request) {
    return request.getAttribute(READ) != null;
  }

  /** The cluster, for a request that may reach it. Refuses any other. */
  Cluster require(HttpServletRequest request) {
    Refusal objection = objection(request);
    if (objection != null) {
      throw objection;
    }
    return cluster;
  }

  /** The cluster, or null if the request may not reach it. */
  @Nullable Cluster ifAllowed(HttpServletRequest request) {
    return objection(request) == null ? cluster : null;
  }

  private @Nullable Refusal objection(HttpServletRequest request) {
    return guard.objection(request.getHeader("Host"), request.getHeader("Authorization"));
  }
}
