package dev.shardoracle.web;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A name that an endpoint takes. One declaration serves both the check for unknown names and the
 * OpenAPI description.
 *
 * @param type null if it cannot stand in a query
 * @param bodySchema its schema among those in resources/openapi, if {@code type} does not say it
 *     all
 */
record Parameter(
    String name, @Nullable Type type, @Nullable String bodySchema, String description) {
  enum Type {
    STRING,
    INTEGER,
    BOOLEAN,
    /** A string that may be repeated. */
    STRINGS
  }

  static Parameter string(String name, String description) {
    return new Parameter(name, Type.STRING, null, description);
  }

  static Parameter strings(String name, String description) {
    return new Parameter(name, Type.STRINGS, null, description);
  }

  static Parameter integer(String name, String description) {
    return new Parameter(name, Type.INTEGER, null, description);
  }

  static Parameter flag(String name, String description) {
    return new Parameter(name, Type.BOOLEAN, null, description);
  }

  /** A member of the JSON body only. */
  static Parameter member(String name, String schema, String description) {
    return new Parameter(name, null, schema, description);
  }

  static final List<Parameter> GEOMETRY =
      List.of(
          integer("number_of_shards", "The index's primary shards."),
          integer(
              "number_of_routing_shards",
              "A multiple of number_of_shards. Default: the cluster's."),
          integer(
              "routing_partition_size",
              "How many partitions one routing value is spread over. Default 1."),
          integer("number_of_virtual_shards", "Virtual shards, on OpenSearch 3.6 and later."),
          string(
              "created_by",
              "The release that created the index: opensearch (default), elasticsearch-6.8, elasticsearch-9.4 and so on."),
          string(
              "index",
              "An index, alias or data stream of the paste, or of the configured cluster."),
          member(
              "metadata",
              "Paste",
              "The metadata member of GET /_cluster/state/metadata/INDEX. That whole answer, or that of GET /INDEX or /INDEX/_settings, may also be the body."));

  static final List<Parameter> DOCUMENTS =
      List.of(
          strings("id", "A document's id. Repeat it for more."),
          strings(
              "routing",
              "The routing of every document that has none; or, repeated without ids, one document each."),
          string("prefix", "Generates ids: this text, then each number from `from` to `to`."),
          integer("from", "The first generated number. Default 1."),
          integer("to", "The last generated number."),
          member("docs", "Documents", "The documents."));
}
