/**
 * Tries the laws of a merge on a user's own data. {@link dev.shardoracle.laws.Checker} is the way
 * in. {@link dev.shardoracle.laws.Cases} states each law as pairs of arrangements that must agree,
 * a {@link dev.shardoracle.laws.Bench} runs them through the real pipeline, {@link
 * dev.shardoracle.laws.Comparison} tells rounding from breakage, and {@link
 * dev.shardoracle.laws.Shrinker} cuts a failure down. A {@link dev.shardoracle.laws.Fault} is a bug
 * planted to be caught.
 */
@NullMarked
package dev.shardoracle.laws;

import org.jspecify.annotations.NullMarked;
