package dev.shardoracle.resize;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.distribution.Census;
import dev.shardoracle.routing.distribution.Distribution;
import dev.shardoracle.routing.distribution.Variant;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.index.IndexWriter;

/** The documents' spread before a change of shards, and after it. */
public record Impact(Distribution before, Distribution after) {
  /** Lucene's limit on the documents of one shard. */
  private static final long MOST_DOCUMENTS = IndexWriter.MAX_DOCS;

  public static Impact of(
      Outcome.Allowed change,
      DocumentStream documents,
      Router router,
      Budget budget,
      Warnings warnings) {
    Census census =
        new Census(List.of(Variant.of(change.source()), Variant.of(change.target())), budget);
    census.addAll(documents, router, warnings);
    List<Distribution> both = census.finish();
    Impact impact = new Impact(both.get(0), both.get(1));
    impact.warnOfLimit(warnings);
    impact.warnOfHotValue(change, warnings);
    return impact;
  }

  private void warnOfLimit(Warnings warnings) {
    for (Distribution.Shard shard : after.shards()) {
      if (Math.max((double) shard.docs(), shard.weight()) > MOST_DOCUMENTS) {
        warnings.add(
            "document_limit",
            "Target shard %d would hold %d documents of weight %.0f, and Lucene's limit is %d documents a shard. If weight counts documents, the cluster refuses this; keep more shards.",
            shard.shard(),
            shard.docs(),
            shard.weight(),
            MOST_DOCUMENTS);
        return;
      }
    }
  }

  /** A value's documents move together, so a shard that is mostly one value stays hot. */
  private void warnOfHotValue(Outcome.Allowed change, Warnings warnings) {
    for (Distribution.Heavy heavy : after.heaviest()) {
      boolean split =
          change.source().shardsOf(heavy.routing()).stream()
              .anyMatch(shard -> change.targetsOf(shard).size() > 1);
      double held =
          after.shards().stream()
              .filter(shard -> heavy.shards().contains(shard.shard()))
              .mapToDouble(Distribution.Shard::weight)
              .sum();
      if (split && heavy.weight() >= held / 2 && after.isHot(held / heavy.shards().size())) {
        warnings.add(
            "hot_routing_value",
            "The split will not cool the hot shard: routing value %s holds %.0f%% of the index, and all of that goes to target shard %s. Try a routing_partition_size, or ignore_routing, with compare on /route/distribution.",
            Refusal.quote(heavy.routing()),
            100 * heavy.share(),
            Refusal.quote(
                heavy.shards().stream().map(String::valueOf).collect(Collectors.joining(","))));
      }
    }
  }
}
