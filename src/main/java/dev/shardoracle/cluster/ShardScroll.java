package dev.shardoracle.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/**
 * Reads every id and routing value of one shard, or fails: a partial read must not look clean. It
 * is a scroll, since a point-in-time search refuses the preference that picks the shard.
 */
final class ShardScroll implements AutoCloseable {
  private static final String KEEP_ALIVE = "2m";
  private static final String FILTER =
      "filter_path=_scroll_id,timed_out,_shards,hits.total,hits.hits._id,hits.hits._routing";
  private static final Duration RELEASE_WAIT = Duration.ofSeconds(1);

  /** A page as objects takes about this many times its bytes. */
  private static final int PARSED_SIZE = 4;

  private static final ObjectReader PAGES =
      Json.MAPPER
          .readerFor(Page.class)
          .without(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  record Hit(
      @JsonProperty("_id") @Nullable String id,
      @JsonProperty("_routing") @Nullable String routing) {}

  record Hits(@Nullable JsonNode total, @Nullable List<Hit> hits) {}

  record Page(
      @JsonProperty("_scroll_id") @Nullable String scrollId,
      @JsonProperty("timed_out") @Nullable Boolean timedOut,
      @JsonProperty("_shards") @Nullable JsonNode shards,
      @Nullable Hits hits) {}

  private final ClusterClient client;
  private final int shard;
  private final Budget budget;
  private ClusterClient.@Nullable Exchange coming;
  private @Nullable String scrollId;
  private long total = -1;
  private long read;

  ShardScroll(ClusterClient client, String index, int shard, int pageSize, Budget budget) {
    this.client = client;
    this.shard = shard;
    this.budget = budget;
    String path =
        ClusterClient.segment(index)
            + "/_search?scroll="
            + KEEP_ALIVE
            + "&preference=_shards:"
            + shard
            + "&allow_partial_search_results=false&"
            + FILTER;
    coming =
        client.start(
            "POST",
            path,
            Map.of("size", pageSize, "_source", false, "sort", List.of("_doc")),
            budget);
  }

  /** The cluster fetches the next page while the consumer has this one. */
  void forEachPage(Consumer<List<Hit>> consumer) {
    while (coming != null) {
      List<Hit> hits;
      long parsedBytes;
      try (ClusterClient.Exchange exchange = coming) {
        InputStream answer = exchange.await();
        parsedBytes = exchange.bytes() * PARSED_SIZE;
        budget.reserve(parsedBytes);
        hits = hitsOf(parse(answer));
      }
      coming =
          read < total
              ? client.start(
                  "POST",
                  "/_search/scroll?" + FILTER,
                  Map.of("scroll", KEEP_ALIVE, "scroll_id", requireNonNull(scrollId)),
                  budget)
              : null;
      consumer.accept(hits);
      budget.release(parsedBytes);
    }
  }

  private static Page parse(InputStream answer) {
    try {
      return requireNonNullElse(PAGES.readValue(answer), new Page(null, null, null, null));
    } catch (JacksonException notAPage) {
      throw ClusterClient.unreadable("a page of hits");
    }
  }

  private List<Hit> hitsOf(Page page) {
    scrollId = page.scrollId() != null ? page.scrollId() : scrollId;
    if (Boolean.TRUE.equals(page.timedOut())) {
      throw Code.CLUSTER_TIMEOUT.refuse(
          "A page of shard %d timed out on the cluster, so the audit is not whole. Try again, or give a smaller page_size.",
          shard);
    }
    JsonNode shards = page.shards();
    if (shards != null
        && (shards.path("failed").asInt(0) > 0
            || shards.path("successful").asInt(0) < Math.max(1, shards.path("total").asInt(0)))) {
      throw incomplete(client.cause(shards.at("/failures/0/reason")));
    }
    if (shards == null || scrollId == null || page.hits() == null || page.hits().total() == null) {
      throw ClusterClient.unreadable("a page of hits");
    }
    if (total < 0) {
      JsonNode count = page.hits().total();
      total = (count.isObject() ? count.path("value") : count).asLong(-1);
    }
    List<Hit> hits = requireNonNullElse(page.hits().hits(), List.of());
    read += hits.size();
    if (read > total
        || (hits.isEmpty() && read < total)
        || hits.stream().anyMatch(hit -> hit.id() == null)) {
      throw incomplete("it has " + total + " documents, and its pages gave " + read);
    }
    return hits;
  }

  private Refusal incomplete(String cause) {
    return Code.CLUSTER_ERROR.refuse(
        "Shard %d could not be read whole: %s. Try again when the index is healthy.", shard, cause);
  }

  /** Releases the search context, which pins the shard's files. */
  @Override
  public void close() {
    if (coming != null) {
      coming.close();
    }
    if (scrollId != null) {
      try (ClusterClient.Exchange release =
          client.start("DELETE", "/_search/scroll", Map.of("scroll_id", List.of(scrollId)), null)) {
        release.await(RELEASE_WAIT);
      } catch (Refusal goneOrSlow) {
        // The cluster drops the context by itself once it has been idle for KEEP_ALIVE.
      }
    }
  }
}
