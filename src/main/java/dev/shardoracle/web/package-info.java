/**
 * HTTP. A controller describes its path as an {@link dev.shardoracle.web.Endpoint} and hands the
 * request to {@link dev.shardoracle.web.Calls}, which reads it into a {@link
 * dev.shardoracle.web.Call} and writes the answer. Spring binds no parameter, since its binding
 * splits, trims and drops values, and each of those gives a wrong shard silently.
 */
@NullMarked
package dev.shardoracle.web;

import org.jspecify.annotations.NullMarked;
