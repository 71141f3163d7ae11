package dev.shardoracle.fuzz;

import java.util.List;

/** The requests that carry a fuzzer's bytes to each reader. */
enum Entrance {
  QUERY("", "/route", "/route/distribution", "/route/keys", "/route/search-shards", "/split-plan"),
  REQUEST("application/json", "/route", "/route/distribution", "/route/keys", "/split-plan"),
  CSV(
      "text/csv",
      "/route?number_of_shards=8&format=csv",
      "/route/distribution?number_of_shards=8&format=svg"),
  LINES("text/plain", "/route?number_of_shards=8&format=text"),
  BULK("application/x-ndjson", "/route?number_of_shards=8", "/reduce?number_of_shards=2"),
  MULTIPART("multipart/form-data; boundary=b", "/route", "/reduce"),
  METADATA("application/json", "/route?id=a&routing=b&explain", "/split-plan?target_shards=2&id=a"),
  REDUCE("application/json", "/reduce?explain", "/reduce/check");

  final String contentType;
  final List<String> paths;

  Entrance(String contentType, String... paths) {
    this.contentType = contentType;
    this.paths = List.of(paths);
  }
}
