package dev.shardoracle.search;

import dev.shardoracle.index.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Deals a shard's segments to the slices of a concurrent search, as OpenSearch 3 does. */
final class Slices {
  private Slices() {}

  /** At least one slice, and at most {@code most}. Each keeps its segments in their own order. */
  static List<List<Segment>> of(List<Segment> segments, int most) {
    int count = Math.min(most, segments.size());
    if (count <= 1) {
      return List.of(segments);
    }
    List<List<Segment>> slices =
        Stream.<List<Segment>>generate(ArrayList::new).limit(count).toList();
    int[] loads = new int[count];
    for (Segment segment :
        segments.stream().sorted(Comparator.comparingInt(Segment::size).reversed()).toList()) {
      int lightest = 0;
      for (int slice = 1; slice < count; slice++) {
        lightest = loads[slice] < loads[lightest] ? slice : lightest;
      }
      slices.get(lightest).add(segment);
      loads[lightest] += segment.size();
    }
    slices.forEach(slice -> slice.sort(Comparator.comparingInt(Segment::start)));
    return slices;
  }
}
