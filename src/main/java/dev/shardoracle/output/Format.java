package dev.shardoracle.output;

import java.util.Locale;

/** The values of {@code format=}. */
public enum Format {
  JSON("application/json"),
  TEXT("text/plain;charset=UTF-8"),
  NDJSON("application/x-ndjson"),
  CSV("text/csv;charset=UTF-8"),
  SVG("image/svg+xml"),
  CURL("text/plain;charset=UTF-8");

  private final String contentType;

  Format(String contentType) {
    this.contentType = contentType;
  }

  public String contentType() {
    return contentType;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
