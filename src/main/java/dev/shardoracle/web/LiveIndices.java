package dev.shardoracle.web;

import dev.shardoracle.routing.Indices;
import jakarta.servlet.http.HttpServletRequest;

/** The configured cluster's indices. There is no such bean without a cluster. */
interface LiveIndices {
  /** Looking one up refuses a request that may not reach the cluster. */
  Indices forRequest(HttpServletRequest request);
}
