/**
 * Why a shard is what it is, and why someone else got another. {@link
 * dev.shardoracle.routing.diagnosis.Arithmetic} shows the steps; {@link
 * dev.shardoracle.routing.diagnosis.Diagnosis} tries each known {@link
 * dev.shardoracle.routing.diagnosis.Mistake} against observed shards.
 */
@NullMarked
package dev.shardoracle.routing.diagnosis;

import org.jspecify.annotations.NullMarked;
