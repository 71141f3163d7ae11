/** Spreads the reading and writing of one large request over the cores, keeping its order. */
@NullMarked
package dev.shardoracle.parallel;

import org.jspecify.annotations.NullMarked;
