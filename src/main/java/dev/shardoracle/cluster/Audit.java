package dev.shardoracle.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Target;
import dev.shardoracle.routing.distribution.Census;
import dev.shardoracle.routing.distribution.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a whole index, a shard at a time, and checks where each document lies. */
public final class Audit {
  private static final Logger LOG = LoggerFactory.getLogger(Audit.class);
  private static final long LOG_EVERY_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final int BYTES_AN_ENTRY = 200;

  private final Cluster cluster;
  private final Target index;
  private final String name;
  private final Budget budget;
  private final Census census;
  private final List<Findings.Misplaced> misplaced = new ArrayList<>();
  private final List<Findings.Duplicate> duplicates = new ArrayList<>();
  private final AtomicLong checked = new AtomicLong();
  private volatile long expected;
  private long misplacedTotal;
  private long duplicatesTotal;
  private long logged = System.nanoTime();

  /** Audits the concrete index: through a filtered or routed alias, documents would be hidden. */
  public Audit(Cluster cluster, Target named, Budget budget) {
    this.cluster = cluster;
    this.budget = budget;
    name = requireNonNull(named.name());
    index =
        new Target(
            named.geometry(),
            name,
            named.settings(),
            null,
            named.routingRequired(),
            named.routingShardsKnown());
    census = new Census(List.of(Variant.of(index.geometry())), budget);
  }

  /** Documents read so far. Any thread may ask. */
  public long checked() {
    return checked.get();
  }

  /** Documents that the index had at the start. Any thread may ask. */
  public long expected() {
    return expected;
  }

  /** {@code checkpoint} runs after each page, and throws to stop. */
  public Findings run(int pageSize, Runnable checkpoint) {
    // Audits hold a thread for long, so their number is bounded like that of other large work.
    budget.admitHeavy();
    expected = cluster.get(ClusterClient.segment(name) + "/_count").path("count").asLong(0);
    budget.require(Limit.DOCUMENTS, expected, "documents to audit");
    String window = index.settings().getOrDefault("index.max_result_window", "");
    int size = (int) Math.min(pageSize, requireNonNullElse(Fields.parseWhole(window), 10_000L));
    String ending = "stopped";
    log("started");
    try (Ledger ledger = new Ledger(expected, budget)) {
      for (int shard : index.geometry().shardIds()) {
        try (ShardScroll scroll = new ShardScroll(cluster.client(), name, shard, size, budget)) {
          scroll.forEachPage(
              hits -> {
                checkpoint.run();
                checkPage(hits, shard, ledger);
              });
        }
      }
      cluster.requireUnchanged(index);
      ledger.forEachDuplicate(this::addDuplicate);
      ending = "finished";
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    } finally {
      log(ending);
    }
    return new Findings(
        misplaced, misplacedTotal, duplicates, duplicatesTotal, census.finish().get(0));
  }

  private void checkPage(List<ShardScroll.Hit> hits, int shard, Ledger ledger) {
    budget.checkTime();
    for (ShardScroll.Hit hit : hits) {
      String id = requireNonNull(hit.id());
      Document document = Document.of(id, hit.routing());
      Integer wanted =
          document.routing() != null || index.takesBareIds() ? index.place(document).shard() : null;
      if ((wanted == null || wanted != shard) && misplacedTotal++ < Findings.MOST_LISTED) {
        reserve(id, document.routing());
        misplaced.add(new Findings.Misplaced(id, document.routing(), shard, wanted));
      }
      census.add(document, shard);
      ledger.add(id, document.routing(), shard);
    }
    checked.addAndGet(hits.size());
    if (System.nanoTime() - logged > LOG_EVERY_NANOS) {
      log("running");
    }
  }

  private void addDuplicate(Findings.Duplicate duplicate) {
    if (duplicatesTotal++ < Findings.MOST_LISTED) {
      duplicate.copies().forEach(copy -> reserve(duplicate.id(), copy.routing()));
      duplicates.add(duplicate);
    }
  }

  private void reserve(String id, @Nullable String routing) {
    budget.reserve(BYTES_AN_ENTRY + 2L * (id.length() + (routing == null ? 0 : routing.length())));
  }

  private void log(String state) {
    logged = System.nanoTime();
    LOG.info(
        "Audit of {} {}: {} of {} documents",
        ClusterClient.segment(name),
        state,
        checked,
        expected);
  }
}
