package dev.shardoracle.web;

import dev.shardoracle.input.Body;
import dev.shardoracle.input.BodyType;
import dev.shardoracle.input.JsonArray;
import dev.shardoracle.input.data.Data;
import dev.shardoracle.input.data.IndexReader;
import dev.shardoracle.refusal.Code;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the data of a search in a request, in whichever form it came. */
final class SearchData {
  static final List<Parameter> PARAMETERS =
      List.of(
          Parameter.member("shards", "Shards", "The data, one entry a shard."),
          Parameter.member(
              "docs",
              "Documents",
              "The data as documents with a source, which the geometry places. A _bulk file does the same."),
          Parameter.member(
              "mappings",
              "Mappings",
              "The field types. An unmapped field gets the type that dynamic mapping would give it."),
          Parameter.string(
              "routing",
              "The search's routing values, separated by commas. They limit its shards."),
          Parameter.string("default_routing", "The routing of documents that have none."));

  private SearchData() {}

  /**
   * Keeps the values of the {@code needed} fields, and with {@code fetches}, the way to sources.
   */
  static Data read(Call call, Set<String> needed, boolean fetches) {
    JsonArray shards = call.streamed("shards");
    JsonArray docs = call.streamed("docs");
    Body file = call.file();
    if (Stream.of(shards, docs, file).filter(Objects::nonNull).count() > 1) {
      throw Code.CONFLICTING_INPUT.refuse(
          "The data comes twice. Give one of shards, docs and a _bulk file.");
    }
    IndexReader reader =
        new IndexReader(
            call.options(), call.targets(), needed, fetches, call.budget(), call.warnings());
    Data data;
    if (shards != null) {
      data = reader.shards(shards);
    } else if (docs != null) {
      data = reader.docs(docs);
    } else if (file == null) {
      throw Code.MISSING_VALUE.refuse(
          "The search has no data. Add shards, such as [[1, 2], [3]], or docs and number_of_shards.");
    } else if (file.type() == BodyType.BULK) {
      data = reader.bulk(file, call.router());
    } else {
      throw Code.UNSUPPORTED_MEDIA_TYPE.refuse(
          "A text or CSV file has no sources to search. Send a _bulk file, as application/x-ndjson.");
    }
    call.countRouted(data.routed());
    return data;
  }
}
