package dev.shardoracle.refusal;

import java.util.Locale;

/** Every limit on one request, with its default. Each is a setting of the same name. */
public enum Limit {
  BODY_BYTES(2L << 30),
  LINE_BYTES(8L << 20),
  OPTION_BYTES(16L << 20),
  DOCUMENTS(100_000_000),
  GENERATED_IDS(100_000_000),
  NESTING(32),
  BUCKETS(65_535),
  SHARDS(16_384),
  LAW_CASES(2_000),
  GEOMETRIES(32),
  KEYS(100_000),
  WAIT_SECONDS(20),
  SECONDS(300);

  private final long standard;

  Limit(long standard) {
    this.standard = standard;
  }

  public long standard() {
    return standard;
  }

  public String setting() {
    return "shard-oracle.limits." + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
