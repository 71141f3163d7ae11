package dev.shardoracle.input;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** The one strict JSON parser, and its errors as refusals. */
public final class Json {
  private static final int DEEPEST = 200;
  private static final int LONGEST_STRING = 4 << 20;

  /** Refuses duplicate keys, as the cluster does. */
  public static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(DEEPEST)
                          .maxStringLength(LONGEST_STRING)
                          .build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                  .build())
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** For a reader that finds duplicate keys itself, and faster. */
  public static final ObjectReader UNCHECKED =
      MAPPER.reader().without(StreamReadFeature.STRICT_DUPLICATE_DETECTION);

  /** Jackson's messages name its own classes and switches after these marks. */
  private static final Pattern INTERNALS =
      Pattern.compile(
          "(?s)( \\(start marker|, from `|:? ?enable `| \\(?[^ ]*`[A-Z]| \\(not recognized|\\n at ).*");

  private Json() {}

  /**
   * A parser of the comma-separated values at the start of a stream. It reads them as the start of
   * an array, so its byte offsets are one too high.
   */
  public static JsonParser valuesFrom(InputStream values) {
    JsonParser parser =
        UNCHECKED.createParser(
            new SequenceInputStream(new ByteArrayInputStream(new byte[] {'['}), values));
    parser.nextToken();
    return parser;
  }

  /** The refusal for a parse error, with its line and column. */
  public static Refusal malformed(JacksonException error) {
    TokenStreamLocation location = error.getLocation();
    Refusal refusal = malformedHere(error);
    return location == null || location.getLineNr() < 1
        ? refusal
        : refusal.at("line " + location.getLineNr() + ", column " + location.getColumnNr());
  }

  /** The refusal for a parse error, for a caller that knows the place better. */
  public static Refusal malformedHere(JacksonException error) {
    if (error.getCause() instanceof Refusal refusal) {
      return refusal;
    }
    String cause = INTERNALS.matcher(String.valueOf(error.getOriginalMessage())).replaceFirst("");
    if (error instanceof StreamConstraintsException) {
      return Code.LIMIT_EXCEEDED.refuse("The JSON is past a limit: %s). Send less.", cause);
    }
    if (cause.contains("UTF-8") || error.getCause() instanceof CharacterCodingException) {
      return Code.INVALID_ENCODING.refuse(
          "The JSON is not UTF-8. Save it as UTF-8, or name its charset in Content-Type.");
    }
    return Code.MALFORMED_BODY.refuse("The JSON does not parse: %s. Correct it there.", cause);
  }
}
