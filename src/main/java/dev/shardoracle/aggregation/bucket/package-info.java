/**
 * Aggregations that sort documents into buckets, each with aggregations of its own. Every bucket
 * has a long as its key, so all kinds share {@link dev.shardoracle.aggregation.bucket.Groups} to
 * collect and {@link dev.shardoracle.aggregation.bucket.Buckets} as their partial. Read {@link
 * dev.shardoracle.aggregation.bucket.Bucketing} first. Its three families are {@link
 * dev.shardoracle.aggregation.bucket.FixedBuckets}, {@link
 * dev.shardoracle.aggregation.bucket.Intervals} and {@link
 * dev.shardoracle.aggregation.bucket.TopTerms}, the only one that loses buckets on the way.
 */
@NullMarked
package dev.shardoracle.aggregation.bucket;

import org.jspecify.annotations.NullMarked;
