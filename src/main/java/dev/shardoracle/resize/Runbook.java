package dev.shardoracle.resize;

import static dev.shardoracle.resize.SourceSettings.GATHER_FILTER;
import static dev.shardoracle.resize.SourceSettings.WRITE_BLOCK;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.IndexName;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The requests that carry out one resize, or several in turn. None deletes anything.
 *
 * @param indices the source, any index between, and the target
 * @param undo the last of the steps, which put the source back, and are safe to send at any point
 * @param lacksNode whether a shrink names {@link #NODE_PLACEHOLDER}, and so must not be run
 */
public record Runbook(List<String> indices, List<Step> steps, List<Step> undo, boolean lacksNode) {
  public static final String NODE_PLACEHOLDER = "<node>";

  /**
   * What the operator chooses.
   *
   * @param node gives the node that gathers a shrink, or null; asked only if there is a shrink
   * @param timeout how long each wait may take, in the cluster's notation
   */
  public record Choices(
      String source, String target, Supplier<@Nullable String> node, String timeout) {}

  public static Runbook of(
      List<Resize> route, SourceSettings settings, Choices choices, Warnings warnings) {
    boolean shrinks = route.stream().anyMatch(Runbook::isShrink);
    String node = shrinks ? choices.node().get() : null;
    List<String> indices = new ArrayList<>(List.of(choices.source()));
    for (Resize resize : route.subList(0, route.size() - 1)) {
      indices.add(between(choices, resize));
    }
    indices.add(choices.target());

    Writer writer = new Writer(requireNonNullElse(node, NODE_PLACEHOLDER), choices.timeout());
    SourceSettings none = new SourceSettings(Map.of(), null);
    for (int hop = 0; hop < route.size(); hop++) {
      writer.resize(
          route.get(hop), indices.get(hop), indices.get(hop + 1), hop == 0 ? settings : none);
    }
    writer.finish(choices.target(), settings);
    for (int hop = route.size() - 1; hop > 0; hop--) {
      writer.restore(route.get(hop), indices.get(hop), none);
    }
    int undoFrom = writer.steps.size();
    writer.restore(route.get(0), choices.source(), settings);

    Runbook runbook =
        new Runbook(
            indices,
            writer.steps,
            writer.steps.subList(undoFrom, writer.steps.size()),
            shrinks && node == null);
    runbook.warn(settings, warnings);
    return runbook;
  }

  private static String between(Choices choices, Resize resize) {
    String name = choices.target() + "-via-" + resize.target().shards();
    return IndexName.checked(
        "The index between source_index and target_index",
        name.equals(choices.source()) ? name + "-again" : name);
  }

  private static boolean isShrink(Resize resize) {
    return resize.operation() == Operation.SHRINK;
  }

  private void warn(SourceSettings settings, Warnings warnings) {
    if (lacksNode) {
      warnings.add(
          "node_missing",
          "A shrink gathers the shards on one node, and the steps have %s in its place. Give node=, the name of a data node with room for the whole index.",
          NODE_PLACEHOLDER);
    }
    if (!settings.knowsReplicas()) {
      warnings.add(
          "replicas_unknown",
          "The source's replica count is not known, so the steps give the target one replica if a second node can hold it. Give number_of_replicas, or paste the index's metadata, which also shows any block or filter to put back.");
    }
    if (!settings.dropped().isEmpty()) {
      warnings.add(
          "placement_not_copied",
          "The target does not get the source's %s, which could leave its shards unassigned.",
          Refusal.quote(String.join(", ", settings.dropped())));
    }
    if (indices.get(0).startsWith(".ds-")) {
      warnings.add(
          "backing_index",
          "The source seems to back a data stream. The cluster refuses to resize it while it is the write index.");
    }
  }

  private static final class Writer {
    private final List<Step> steps = new ArrayList<>();
    private final String node;
    private final String timeout;

    Writer(String node, String timeout) {
      this.node = node;
      this.timeout = timeout;
    }

    void resize(Resize resize, String source, String target, SourceSettings settings) {
      for (String lock : settings.locks()) {
        set(
            source,
            Collections.singletonMap(lock, null),
            "Lift " + lock + ", under which the cluster refuses the next steps.");
      }
      set(
          source,
          Map.of(WRITE_BLOCK, true),
          "Block writes: the cluster resizes only an index that cannot change.");
      if (isShrink(resize)) {
        gather(source, settings);
      }
      Map<String, @Nullable Object> request = new LinkedHashMap<>();
      request.put("index.number_of_shards", resize.target().shards());
      if (resize.choosesRoutingShards()) {
        request.put("index.number_of_routing_shards", resize.target().routingShards());
      }
      request.putAll(settings.setAside());
      steps.add(
          new Step(
              "POST",
              "/" + encode(source) + "/_" + resize.operation().label() + "/" + encode(target),
              Map.of("settings", request),
              "Make the new index. It starts without replicas, so that it can turn green, and without the block and filter that it would inherit."));
      await(
          target,
          "wait_for_status=green",
          "Wait until every new primary has started. Yellow can come before any has.");
    }

    private void gather(String source, SourceSettings settings) {
      Map<String, @Nullable Object> filters = new LinkedHashMap<>();
      settings.placement().forEach(name -> filters.put(name, null));
      filters.put(GATHER_FILTER, node);
      set(
          source,
          filters,
          "Gather a copy of every shard on one node, where the shrink joins their files.");
      // Shards move a few at a time. Without wait_for_events, the lull between two could end the
      // wait.
      await(
          source,
          "wait_for_no_relocating_shards=true&wait_for_no_initializing_shards=true&wait_for_events=languid",
          "Wait until the shards have moved.");
    }

    void finish(String target, SourceSettings settings) {
      set(
          target,
          settings.passedOn(),
          settings.knowsReplicas()
              ? "Give the target its replicas: it does not inherit the source's count."
              : "Give the target a replica if a second node can hold it. To fix another count, set auto_expand_replicas to false.");
    }

    void restore(Resize resize, String source, SourceSettings settings) {
      List<String> changed = new ArrayList<>(List.of(WRITE_BLOCK));
      if (isShrink(resize)) {
        changed.add(GATHER_FILTER);
        changed.addAll(settings.placement());
      }
      set(
          source,
          settings.asTheyWere(changed),
          "Put this index's block and filter back as they were. Writes to it from now on do not reach the target.");
      for (String lock : settings.locks()) {
        set(source, Map.of(lock, true), "Put " + lock + " back.");
      }
    }

    private void set(String index, Map<String, ?> settings, String why) {
      steps.add(new Step("PUT", "/" + encode(index) + "/_settings", settings, why));
    }

    private void await(String index, String condition, String why) {
      String path = "/_cluster/health/" + encode(index) + "?" + condition + "&timeout=" + timeout;
      steps.add(new Step("GET", path, null, why));
    }

    /** A name has no space, which alone this would encode wrongly for a path. */
    private static String encode(String index) {
      return URLEncoder.encode(index, StandardCharsets.UTF_8);
    }
  }
}
