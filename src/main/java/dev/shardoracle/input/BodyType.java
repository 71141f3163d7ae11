package dev.shardoracle.input;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.Locale;

/** The forms in which a body can come. */
public enum BodyType {
  JSON,
  LINES,
  CSV,
  BULK,
  /** No type, or the one that a bare {@code curl -d} sends. Read as JSON. */
  UNSTATED;

  /** {@code mediaType} is in lower case, without parameters. */
  public static BodyType of(String mediaType) {
    return switch (mediaType) {
      case "application/json" -> JSON;
      case "text/plain" -> LINES;
      case "text/csv", "text/tab-separated-values" -> CSV;
      case "application/x-ndjson", "application/ndjson" -> BULK;
      case "", "application/x-www-form-urlencoded", "application/octet-stream" -> UNSTATED;
      default -> throw unsupported(mediaType);
    };
  }

  /** A file's name outranks the type of its part, which clients only guess from that name. */
  public static BodyType ofFile(String fileName, String mediaType) {
    boolean stated = mediaType.endsWith("ndjson") || mediaType.equals("text/csv");
    return switch (stated
        ? ""
        : fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "csv", "tsv" -> CSV;
      case "ndjson", "bulk" -> BULK;
      case "json" -> JSON;
      case "txt" -> of(mediaType) == UNSTATED ? LINES : of(mediaType);
      default -> of(mediaType);
    };
  }

  public boolean isJson() {
    return this == JSON || this == UNSTATED;
  }

  public static Refusal unsupported(String mediaType) {
    return Code.UNSUPPORTED_MEDIA_TYPE.refuse(
        "Content-Type is %s. Send application/json, text/plain, text/csv, application/x-ndjson or multipart/form-data.",
        Refusal.quote(mediaType));
  }
}
