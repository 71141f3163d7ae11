package dev.shardoracle.resize;

import dev.shardoracle.routing.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The source's settings that get in the way of a resize. The target inherits nearly all of them, so
 * each is set aside for the resize and then given back.
 *
 * @param all flat settings; empty where only the index's counts are known
 * @param replicas the target's replica count, if it is not to be the source's
 */
public record SourceSettings(Map<String, String> all, @Nullable Integer replicas) {
  static final String WRITE_BLOCK = "index.blocks.write";
  static final String GATHER_FILTER = "index.routing.allocation.require._name";
  static final String REPLICAS = "index.number_of_replicas";
  static final String AUTO_EXPAND = "index.auto_expand_replicas";
  static final String SHARDS_PER_NODE = "index.routing.allocation.total_shards_per_node";
  private static final String PRIMARIES_PER_NODE =
      "index.routing.allocation.total_primary_shards_per_node";
  private static final String SEARCH_REPLICAS = "index.number_of_search_replicas";
  private static final String ACTIVE_SHARDS = "index.write.wait_for_active_shards";
  private static final String READ_BLOCK = "index.blocks.read";

  /** Each of these refuses every change of settings but its own removal. */
  private static final List<String> LOCKS =
      List.of(
          "index.blocks.metadata", "index.blocks.read_only", "index.blocks.read_only_allow_delete");

  /** Elasticsearch's data tier is no filter that can be lifted: every index must have one. */
  private static final Pattern FILTER =
      Pattern.compile(
          "index\\.routing\\.allocation\\.(require|include|exclude)\\.(?!_tier_preference).+");

  /** Why the cluster would resize the index to no count at all; null if nothing stops it. */
  public static @Nullable String obstacle(Target source) {
    if (source.via() != null && source.via().dataStream()) {
      return "A data stream's write index cannot be resized. Roll the stream over, then resize the backing index by its own name.";
    }
    return "true".equals(source.settings().get("index.verified_before_close"))
        ? "The index is closed. Open it, then ask again."
        : null;
  }

  boolean knowsReplicas() {
    return replicas != null || all.containsKey(REPLICAS) || all.containsKey(AUTO_EXPAND);
  }

  List<String> locks() {
    return LOCKS.stream().filter(lock -> "true".equals(all.get(lock))).toList();
  }

  /** Filters and caps, any of which could keep shards off the node that must hold them. */
  List<String> placement() {
    return all.keySet().stream()
        .filter(name -> FILTER.matcher(name).matches() || isCap(name))
        .toList();
  }

  /** What the resize request overrides, so that the target starts at once and takes writes. */
  Map<String, @Nullable Object> setAside() {
    Map<String, @Nullable Object> settings = new LinkedHashMap<>();
    settings.put(REPLICAS, 0);
    settings.put(WRITE_BLOCK, null);
    settings.put(GATHER_FILTER, null);
    placement().forEach(name -> settings.put(name, null));
    Stream.of(READ_BLOCK, AUTO_EXPAND, ACTIVE_SHARDS)
        .filter(all::containsKey)
        .forEach(name -> settings.put(name, null));
    if (hasSearchReplicas()) {
      settings.put(SEARCH_REPLICAS, 0);
    }
    return settings;
  }

  /**
   * What the finished target takes from the source. A pin to one node would leave its replicas
   * nowhere to go, and a cap was chosen for another shard count, so neither is passed on.
   */
  Map<String, @Nullable Object> passedOn() {
    List<String> names = new ArrayList<>(List.of(REPLICAS, AUTO_EXPAND, ACTIVE_SHARDS));
    if (hasSearchReplicas()) {
      names.add(SEARCH_REPLICAS);
    }
    placement().stream().filter(name -> !isCap(name) && !isPin(name)).forEach(names::add);
    names.retainAll(all.keySet());
    Map<String, @Nullable Object> settings = asTheyWere(names);
    if (replicas != null) {
      settings.put(REPLICAS, replicas);
      settings.remove(AUTO_EXPAND);
    } else if (all.getOrDefault(REPLICAS, "").matches("[0-9]{1,9}")) {
      settings.put(REPLICAS, Integer.valueOf(all.get(REPLICAS)));
    }
    if (!knowsReplicas()) {
      settings.put(AUTO_EXPAND, "0-1");
    }
    return settings;
  }

  /** The filters and caps that the target does not get. */
  List<String> dropped() {
    return placement().stream().filter(name -> isCap(name) || isPin(name)).toList();
  }

  /** These settings with the source's values, and null for those that it does not set. */
  Map<String, @Nullable Object> asTheyWere(Collection<String> names) {
    Map<String, @Nullable Object> settings = new LinkedHashMap<>();
    names.forEach(name -> settings.put(name, all.get(name)));
    return settings;
  }

  private boolean hasSearchReplicas() {
    return !all.getOrDefault(SEARCH_REPLICAS, "0").equals("0");
  }

  private static boolean isCap(String name) {
    return name.equals(SHARDS_PER_NODE) || name.equals(PRIMARIES_PER_NODE);
  }

  private static boolean isPin(String name) {
    return name.equals(GATHER_FILTER) || name.equals("index.routing.allocation.require._id");
  }
}
