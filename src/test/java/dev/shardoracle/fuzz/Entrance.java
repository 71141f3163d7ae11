package dev.shardoracle.fuzz;

import java.util.List;

/** The requests that carry a fuzzer's bytes to each reader. An input's first letter picks one. */
enum Entrance {
  QUERY(
      'Q',
      "",
      "/route",
      "/route/distribution",
      "/route/keys",
      "/route/search-shards",
      "/split-plan"),
  REQUEST('J', "application/json", "/route", "/route/distribution", "/route/keys", "/split-plan"),
  CSV(
      'C',
      "text/csv",
      "/route?number_of_shards=8&format=csv",
      "/route/distribution?number_of_shards=8&format=svg"),
  LINES('L', "text/plain", "/route?number_of_shards=8&format=text"),
  BULK('B', "application/x-ndjson", "/route?number_of_shards=8", "/reduce?number_of_shards=2"),
  MULTIPART('P', "multipart/form-data; boundary=b", "/route", "/reduce"),
  METADATA(
      'M', "application/json", "/route?id=a&routing=b&explain", "/split-plan?target_shards=2&id=a"),
  REDUCE('R', "application/json", "/reduce?explain", "/reduce/check");

  final char letter;
  final String contentType;
  final List<String> paths;

  Entrance(char letter, String contentType, String... paths) {
    this.letter = letter;
    this.contentType = contentType;
    this.paths = List.of(paths);
  }
}
