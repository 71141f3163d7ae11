package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pastes that must be refused, or that need more than their settings. */
class PastedMetadataTest {
  private static final int OPENSEARCH_3_5 = 137_267_827;
  private final Http oracle = Oracle.shared();

  private static String index(int shards, int version, String settings, String aliases) {
    return "{\"aliases\": {%s}, \"settings\": {\"index\": {\"number_of_shards\": \"%d\", \"version\": {\"created\": \"%d\"} %s}}}"
        .formatted(aliases, shards, version, settings);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"mode\": \"time_series\"",
        "\"routing_path\": [\"host\"]",
        "\"dimensions\": [\"host\"]",
        "\"logsdb\": {\"route_on_sort_fields\": \"true\"}",
        "\"ingestion_source\": {\"type\": \"kafka\"}",
        "\"bulk.adaptive_shard_selection.enabled\": true, \"append_only.enabled\": true"
      })
  void refusesRoutingThatCannotBePredicted(String setting) {
    oracle
        .post("/route?id=a", "{\"i\": " + index(8, OPENSEARCH_3_5, "," + setting, "") + "}")
        .refused(400, "unsupported", setting.split("\"")[1]);
  }

  @Test
  void settingsOfEnginesThatHideTheRoutingShardCountNeedItByName() {
    for (int version : List.of(6_080_099, 7_100_299, 8_512_000, 2_110_099 ^ 134_217_728)) {
      String paste = "{\"old\": " + index(8, version, "", "") + "}";
      oracle
          .post("/route?id=user-42", paste)
          .refused(400, "routing_shards_unknown", "/_cluster/state/metadata/old");
      assertThat(
              oracle
                  .post("/route?id=user-42&number_of_routing_shards=1024", paste)
                  .ok()
                  .at("/docs/0/shard")
                  .asInt())
          .isEqualTo(2);
    }
    oracle
        .post("/route?id=a", "{\"old\": " + index(8, 2_040_699, "", "") + "}")
        .refused(400, "unsupported", "Elasticsearch 2");
  }

  @Test
  void moduloRoutingNeedsNoRoutingShardCount() {
    int modulo = Math.floorMod(-1591625367, 8);
    assertThat(
            oracle
                .post("/route?id=user-42", "{\"new\": " + index(8, 9_064_000, "", "") + "}")
                .ok()
                .at("/docs/0/shard")
                .asInt())
        .isEqualTo(modulo);
    assertThat(
            oracle
                .get("/route?id=user-42&number_of_shards=8&created_by=elasticsearch-6.8")
                .ok()
                .at("/docs/0/shard")
                .asInt())
        .isEqualTo(modulo);
    oracle
        .get("/route?id=a&number_of_shards=8&created_by=elasticsearch-9")
        .refused(400, "invalid_value", "9.4");
  }

  @Test
  void oneOfSeveralIndicesMustBePicked() {
    String paste =
        "{\"a\": "
            + index(8, OPENSEARCH_3_5, "", "\"both\": {}, \"write\": {}")
            + ", \"b\": "
            + index(16, OPENSEARCH_3_5, "", "\"both\": {}, \"write\": {\"is_write_index\": true}")
            + "}";
    oracle.post("/route?id=user-42", paste).refused(400, "ambiguous_index", "[a, b]");
    oracle.post("/route?id=user-42&index=both", paste).refused(400, "ambiguous_index", "[a, b]");
    oracle.post("/route?id=user-42&index=c", paste).refused(404, "index_not_found", "[c]");
    oracle
        .post("/route?id=user-42&index=a&number_of_shards=4", paste)
        .refused(400, "conflicting_input", "[4]", "[8]");
    assertThat(oracle.post("/route?id=user-42&index=write", paste).ok().at("/docs/0/shard").asInt())
        .isEqualTo(5);
  }

  @Test
  void clusterStateAloneShowsMovedVirtualShardsButNoAliasRouting() {
    String paste =
        """
        {"metadata": {"indices": {"i": {"routing_num_shards": 1024, "aliases": ["nick"],
          "virtual_shards_routing": {"9": "0", "6": "99"},
          "settings": {"index": {"number_of_shards": "4", "number_of_virtual_shards": "16"}}}}}}""";
    // The partitions 361 and 134 of 1,024 are virtual shards 9 and 6 of 16.
    assertThat(oracle.post("/route?id=user-42&id=user-43&format=text&h=shard", paste).okText())
        .isEqualTo("0\n1\n");
    oracle.post("/route?id=a&index=nick", paste).refused(400, "ambiguous_index", "GET /nick");
  }

  @Test
  void createBodiesAreCheckedForSlips() {
    oracle
        .post("/route?id=a", "{\"settings\": {\"shards\": 8}}")
        .refused(400, "unknown_name", "[number_of_shards]");
    oracle
        .post(
            "/route?id=a",
            "{\"settings\": {\"index.number_of_shards\": 2}, \"mappings\": {\"_routing\": {\"required\": true}}}")
        .refused(400, "routing_required", "mapping");
  }
}
