/**
 * Aggregations that boil values down to a few running totals. {@link
 * dev.shardoracle.aggregation.metric.Total} gives each total's identity, and {@link
 * dev.shardoracle.aggregation.metric.Metric} collects and merges them. Each metric names the totals
 * that it sends and renders a {@link dev.shardoracle.aggregation.metric.Summary}, which is either
 * the cluster's {@link dev.shardoracle.aggregation.metric.Totals} or their exact twin.
 */
@NullMarked
package dev.shardoracle.aggregation.metric;

import org.jspecify.annotations.NullMarked;
