/**
 * One reader for each form of documents, all giving a {@link
 * dev.shardoracle.routing.DocumentStream}. Line-based forms are cut into {@link
 * dev.shardoracle.input.documents.Blocks} and parsed on every core by {@link
 * dev.shardoracle.parallel.InOrder}. A {@link dev.shardoracle.input.documents.Recording} spares
 * later passes the parsing.
 */
@NullMarked
package dev.shardoracle.input.documents;

import org.jspecify.annotations.NullMarked;
