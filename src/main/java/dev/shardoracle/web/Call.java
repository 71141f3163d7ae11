package dev.shardoracle.web;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.input.Body;
import dev.shardoracle.input.BodyType;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.JsonArray;
import dev.shardoracle.input.JsonBody;
import dev.shardoracle.input.QueryString;
import dev.shardoracle.input.documents.Recording;
import dev.shardoracle.input.dsl.SearchReader;
import dev.shardoracle.input.metadata.Paste;
import dev.shardoracle.input.metadata.Targets;
import dev.shardoracle.output.Format;
import dev.shardoracle.output.Presentation;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.refusal.Warnings;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.Indices;
import dev.shardoracle.routing.Router;
import dev.shardoracle.routing.Target;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One request, read: its options from the query and the body, its index, and its documents. */
final class Call {
  private static final Set<String> LARGE_MEMBERS = Set.of("docs", "shards");

  private final Endpoint endpoint;
  private final Budget budget;
  private final Warnings warnings = new Warnings();
  private final Fields options;
  private final Map<String, JsonArray> streamed = new HashMap<>();
  private final Targets targets;
  private final @Nullable Body file;
  private final Bodies bodies;
  private final LongConsumer routed;
  private @Nullable Paste paste;

  Call(
      Endpoint endpoint,
      @Nullable String query,
      Bodies bodies,
      @Nullable Indices live,
      Budget budget,
      LongConsumer routed) {
    this.endpoint = endpoint;
    this.budget = budget;
    this.routed = routed;
    this.bodies = bodies;
    options = allowed(new Fields(QueryString.parse(query), ""));
    for (String name : options.names()) {
      if (requireNonNull(endpoint.parameters().get(name)).type() == null) {
        throw Code.INVALID_VALUE.refuse(
            "%s is in the query, but belongs in a JSON body. POST it.", name);
      }
    }
    merge(bodies.part("request"));
    // Until the geometry is settled, a paste may yet follow the file.
    if (paste == null && bodies.part("metadata") == null && !options.has("number_of_shards")) {
      bodies.readRest();
    }
    merge(bodies.part("metadata"));
    Body docs = bodies.part("docs");
    file = docs == null || docs.type().isJson() ? null : docs;
    merge(file == null ? docs : null);
    if (file != null && !endpoint.parameters().containsKey("docs")) {
      throw Code.UNSUPPORTED_MEDIA_TYPE.refuse(
          "%s takes no documents. Send its options as application/json.", endpoint.path());
    }
    targets = new Targets(options, paste, live, budget);
  }

  /** The query and the JSON body as one, without the paste and the streamed members. */
  Fields options() {
    return options;
  }

  Budget budget() {
    return budget;
  }

  Warnings warnings() {
    return warnings;
  }

  Targets targets() {
    return targets;
  }

  /** The index that the request is about. Refuses if it gives none. */
  Target target() {
    return targets.standard();
  }

  /** A router for an answer about {@link #target} alone. */
  Router router() {
    return new Router(targets::standard, targets, true);
  }

  /** The array "docs" or "shards", if the request has that member. */
  @Nullable JsonArray streamed(String name) {
    return streamed.get(name);
  }

  /** The text, CSV or {@code _bulk} file, if the request has one. */
  @Nullable Body file() {
    return file;
  }

  /** Whether an empty file was sent. Unlike a full one, it gives way to any other documents. */
  boolean sentEmptyList() {
    return bodies.isEmptyList();
  }

  boolean hasDocuments() {
    return new DocumentInput(this).isGiven();
  }

  /** The documents in whichever form they came, for one pass as they arrive. */
  DocumentStream documentsOnce() {
    return new DocumentInput(this).stream(UnaryOperator.identity());
  }

  /** The documents, for any number of passes. */
  DocumentStream documents() {
    // Bare ids are read again faster than they could be unpacked.
    if (file != null && file.type() == BodyType.LINES) {
      file.keep();
    }
    return new DocumentInput(this).stream(parsed -> new Recording(parsed, bodies.spool(), budget));
  }

  /** Counts documents for the metrics. A document stream counts its own. */
  void countRouted(long documents) {
    routed.accept(documents);
  }

  Presentation presentation() {
    String label = options.string("format", "json").toLowerCase(Locale.ROOT);
    Format format =
        label.equals("json")
            ? Format.JSON
            : endpoint.formats().stream()
                .filter(offered -> offered.label().equals(label))
                .findFirst()
                .orElseThrow(() -> Names.unknown("format", label, endpoint.formatLabels()));
    String columns = options.string("h", "");
    return new Presentation(
        format,
        options.flag("pretty"),
        options.flag("v"),
        columns.isEmpty() ? List.of() : List.of(columns.split(",", -1)),
        options.flag("escape", true));
  }

  private void merge(@Nullable Body body) {
    if (body == null) {
      return;
    }
    JsonBody json = new JsonBody(body, LARGE_MEMBERS, budget);
    Set<String> known = endpoint.parameters().keySet();
    Paste found = Paste.takeFrom(json.members(), known.contains("mappings"));
    if (found != null && paste != null) {
      throw Code.CONFLICTING_INPUT.refuse("Two parts hold index metadata. Paste it once.");
    }
    paste = found != null ? found : paste;
    for (String name : json.streamed().keySet()) {
      if (!known.contains(name)) {
        throw Names.unknown("name", name, known);
      }
      if (streamed.put(name, json.streamed().get(name)) != null) {
        throw Code.CONFLICTING_INPUT.refuse("%s is given in two parts. Give it once.", name);
      }
    }
    Fields members = allowed(new Fields(json.members(), ""));
    for (String name : members.names()) {
      JsonNode value = members.get(name);
      JsonNode earlier = options.get(name);
      if (value != null && value.isArray() && value.isEmpty() && isDocumentList(name)) {
        continue;
      }
      if (value != null && LARGE_MEMBERS.contains(name)) {
        throw Fields.wrong(name, value, "an array");
      }
      if (value != null && earlier != null && !text(earlier).equals(text(value))) {
        throw Code.CONFLICTING_INPUT.refuse(
            "%s is given as both %s and %s. Give it once.",
            name, Refusal.quote(text(earlier)), Refusal.quote(text(value)));
      }
      if (value != null) {
        options.node().set(name, value);
      }
    }
  }

  /** Generated clients send these empty when their caller has not set them. */
  private boolean isDocumentList(String name) {
    return endpoint.parameters().containsKey("id")
        && Set.of("id", "routing", "observed_shard").contains(name);
  }

  private Fields allowed(Fields given) {
    Set<String> known = endpoint.parameters().keySet();
    return (known.contains("aggs") ? SearchReader.refuseUnmodelled(given) : given).allow(known);
  }

  private static String text(JsonNode value) {
    return value.isString() ? value.asString() : value.toString();
  }
}
