/**
 * Turns what users send into the core's types, strictly. {@link dev.shardoracle.input.Fields} reads
 * named values, from a query or from JSON; {@link dev.shardoracle.input.Body} holds the bytes.
 */
@NullMarked
package dev.shardoracle.input;

import org.jspecify.annotations.NullMarked;
