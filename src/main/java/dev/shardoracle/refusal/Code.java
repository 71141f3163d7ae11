package dev.shardoracle.refusal;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Every reason for which a request is refused. Callers rely on the names. */
public enum Code {
  INVALID_VALUE(400),
  MISSING_VALUE(400),
  UNKNOWN_NAME(400),
  CONFLICTING_INPUT(400),
  MALFORMED_REQUEST(400),
  MALFORMED_BODY(400),
  INVALID_ENCODING(400),
  INVALID_GEOMETRY(400),
  INVALID_DOCUMENT(400),
  INVALID_BULK(400),
  ROUTING_REQUIRED(400),
  ROUTING_CONFLICT(400),
  GENERATED_ID(400),
  ROUTING_SHARDS_UNKNOWN(400),
  AMBIGUOUS_INDEX(400),
  AMBIGUOUS_MAPPING(400),
  UNSUPPORTED(400),
  NO_CLUSTER(400),
  UNAUTHORIZED(401),
  FOREIGN_HOST(403),
  NOT_FOUND(404),
  INDEX_NOT_FOUND(404),
  METHOD_NOT_ALLOWED(405),
  SLOW_CLIENT(408),
  LIMIT_EXCEEDED(413),
  UNSUPPORTED_MEDIA_TYPE(415),
  BUSY(429),
  INTERNAL_ERROR(500),
  CLUSTER_ERROR(502),
  CLUSTER_TIMEOUT(504);

  private final int status;

  Code(int status) {
    this.status = status;
  }

  public int status() {
    return status;
  }

  /** The name that callers see. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** A refusal whose detail, a format string, names the field or line, the value and the fix. */
  @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on the compile path.
  public Refusal refuse(String detail, @Nullable Object... values) {
    return new Refusal(this, String.format(Locale.ROOT, detail, values));
  }
}
