package dev.shardoracle.explain;

import dev.shardoracle.aggregation.Named;
import dev.shardoracle.aggregation.bucket.Bucketing;
import org.jspecify.annotations.Nullable;

/** A bucket, by the way to it from the top of the answer. Null stands for the top itself. */
record Place(@Nullable Place parent, Named<?> owner, long key) {
  Bucketing bucketing() {
    return (Bucketing) owner.aggregation();
  }

  /** The path of an aggregation in a bucket, with each bucket's name. */
  static String path(@Nullable Place place, Named<?> member) {
    return place == null ? member.name() : place.path() + ">" + member.name();
  }

  /** The path of an aggregation in the request, which has no buckets. */
  static String requestPath(@Nullable Place place, Named<?> member) {
    return place == null
        ? member.name()
        : requestPath(place.parent, place.owner) + ">" + member.name();
  }

  String path() {
    String name = bucketing().name(key);
    return path(parent, owner) + (name == null ? "" : "[" + name + "]");
  }
}
