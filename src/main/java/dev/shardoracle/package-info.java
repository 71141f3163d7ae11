/** The entry point. docs/architecture.md maps the packages below it. */
@NullMarked
package dev.shardoracle;

import org.jspecify.annotations.NullMarked;
