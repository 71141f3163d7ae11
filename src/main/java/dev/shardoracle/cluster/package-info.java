/**
 * The one cluster that the operator names, only ever read. Start at {@link
 * dev.shardoracle.cluster.Cluster}; every request goes through {@link
 * dev.shardoracle.cluster.ClusterClient}. {@link dev.shardoracle.cluster.Verification} asks where
 * given documents belong, and {@link dev.shardoracle.cluster.Audit} where all of them lie.
 */
@NullMarked
package dev.shardoracle.cluster;

import org.jspecify.annotations.NullMarked;
