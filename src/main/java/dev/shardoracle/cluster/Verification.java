package dev.shardoracle.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.IntArrayList;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Geometry;
import dev.shardoracle.routing.Placement;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Target;
import dev.shardoracle.routing.diagnosis.Diagnosis;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Our shard beside the cluster's, for each document.
 *
 * <p>The cluster is asked by a multi-get that may use no node, whose error names the shard that it
 * would have read. That is a write's routing exactly, and the documents need not exist. {@code
 * _search_shards} is a search's routing, which is wrong for commas, partitions and virtual shards.
 */
public final class Verification {
  private static final int BATCH = 500;
  private static final int BATCH_CHARACTERS = 64 << 10;
  private static final String PROBE =
      "/_mget?preference=_only_nodes:shard-oracle-wants-no-node&filter_path=docs.error.type,docs.error.reason,docs.found";
  private static final Pattern SHARD =
      Pattern.compile("found for shard: \\[.*\\]\\[(\\d{1,9})\\]$", Pattern.DOTALL);

  /** The list's four bytes, and room for it to be copied as it grows. */
  private static final int BYTES_A_DOCUMENT = 10;

  private final Cluster cluster;
  private final Target index;
  private final DocumentStream documents;
  private final Router router;
  private final Budget budget;
  private final Diagnosis diagnosis;
  private final IntArrayList shards = new IntArrayList();
  private final List<Placement.Placed> waiting = new ArrayList<>();
  private int waitingCharacters;

  /**
   * Asks about every document, which must be readable twice.
   *
   * @param index the cluster's index, which {@code router} may know from a paste instead
   * @param checkpoint runs between requests, and throws to stop
   */
  public Verification(
      Cluster cluster,
      Target index,
      Geometry predicted,
      DocumentStream documents,
      Router router,
      Budget budget,
      Runnable checkpoint) {
    this.cluster = cluster;
    this.index = index;
    this.documents = documents;
    this.router = router;
    this.budget = budget;
    diagnosis = new Diagnosis(predicted);
    documents.forEachBatch(
        batch -> router.place(batch).forEach(placement -> add(placement, checkpoint)));
    ask();
    cluster.requireUnchanged(index);
  }

  /** {@code clusterShard} is null for a {@code _bulk} row that has no shard to compare. */
  public record Row(Placement placement, @Nullable Integer clusterShard) {
    public @Nullable Boolean match() {
      if (clusterShard != null && placement instanceof Placement.Placed placed) {
        return placed.shard() == clusterShard;
      }
      return null;
    }
  }

  public Diagnosis.Report report() {
    return diagnosis.report();
  }

  public void forEachRow(Consumer<Row> consumer) {
    AtomicInteger next = new AtomicInteger();
    documents.forEachBatch(
        batch ->
            router
                .place(batch)
                .forEach(
                    placement ->
                        consumer.accept(
                            new Row(
                                placement,
                                placement instanceof Placement.Placed
                                    ? shards.get(next.getAndIncrement())
                                    : null))));
  }

  private void add(Placement placement, Runnable checkpoint) {
    if (placement instanceof Placement.Placed placed) {
      waiting.add(placed);
      waitingCharacters += requireNonNull(placed.document().key()).length();
      if (waiting.size() == BATCH || waitingCharacters > BATCH_CHARACTERS) {
        checkpoint.run();
        budget.checkTime();
        ask();
      }
    }
  }

  private void ask() {
    if (waiting.isEmpty()) {
      return;
    }
    budget.reserve((long) waiting.size() * BYTES_A_DOCUMENT);
    Object body = Map.of("docs", waiting.stream().map(placed -> item(placed.document())).toList());
    JsonNode answers =
        cluster
            .post(ClusterClient.segment(requireNonNull(index.name())) + PROBE, body, budget)
            .path("docs");
    if (answers.size() != waiting.size()) {
      throw ClusterClient.unreadable("one item for each document");
    }
    for (int position = 0; position < waiting.size(); position++) {
      int shard = shardIn(answers.path(position).path("error"), waiting.get(position).document());
      shards.add(shard);
      diagnosis.add(waiting.get(position), shard);
    }
    waiting.clear();
    waitingCharacters = 0;
  }

  /** The concrete index is asked, so the routing is the one in force, an alias's included. */
  private Map<String, String> item(Document given) {
    Document document = index.place(Document.of(given.id(), given.routing())).document();
    // Where only routing was given, the id plays no part.
    String id = requireNonNullElse(document.id(), "any");
    return document.routing() == null
        ? Map.of("_id", id)
        : Map.of("_id", id, "routing", document.routing());
  }

  private int shardIn(JsonNode error, Document document) {
    Matcher shard = SHARD.matcher(error.path("reason").asString(""));
    if (!shard.find()) {
      throw Code.CLUSTER_ERROR.refuse(
          "The cluster named no shard for document %s: %s. Check that the index is open.",
          Refusal.quote(requireNonNullElse(document.id(), "")), cluster.client().cause(error));
    }
    return Integer.parseInt(shard.group(1));
  }
}
