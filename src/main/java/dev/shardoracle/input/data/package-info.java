/**
 * Reads the data of a search into an index. {@link dev.shardoracle.input.data.IndexReader} is the
 * way in. A {@link dev.shardoracle.input.data.Block} parses a run of documents on one thread, and
 * knows nothing of the others; a {@link dev.shardoracle.input.data.Loader} takes blocks in input
 * order, and settles the dynamic mapping at the end.
 */
@NullMarked
package dev.shardoracle.input.data;

import org.jspecify.annotations.NullMarked;
