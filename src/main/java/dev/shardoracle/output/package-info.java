/**
 * Writes results. A controller builds one {@link dev.shardoracle.output.Answer}, and each {@link
 * dev.shardoracle.output.Format} has one writer that serves every endpoint.
 */
@NullMarked
package dev.shardoracle.output;

import org.jspecify.annotations.NullMarked;
