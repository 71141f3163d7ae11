package dev.shardoracle.web;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.apache.james.mime4j.stream.RecursionMode;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/**
 * Streams the parts of a form, so that they are held to the same limits as any other body. Mime4j
 * finds a boundary by skipping ahead; Tomcat's reader tests every byte, which took a quarter of a
 * large search.
 */
final class Multipart {
  private static final MimeConfig STRICT =
      MimeConfig.custom().setStrictParsing(true).setMaxContentLen(-1).setMaxHeaderCount(16).build();

  /** {@code content} can be read only until the next part. */
  record Part(String name, String fileName, @Nullable String contentType, InputStream content) {}

  private Multipart() {}

  static void read(MediaType type, InputStream body, Consumer<Part> parts) {
    MimeTokenStream tokens = new MimeTokenStream(STRICT);
    tokens.setRecursionMode(RecursionMode.M_NO_RECURSE);
    // The last boundary need not end in a newline, but strict parsing asks for one.
    tokens.parseHeadless(
        new SequenceInputStream(body, new ByteArrayInputStream(new byte[] {'\r', '\n'})),
        type.toString());
    Map<String, String> disposition = new HashMap<>();
    String contentType = null;
    int depth = 0;
    try {
      for (EntityState state = tokens.getState();
          state != EntityState.T_END_OF_STREAM;
          state = tokens.next()) {
        if (state == EntityState.T_FIELD
            && tokens.getField().getName().equalsIgnoreCase("Content-Type")) {
          contentType = tokens.getField().getBody();
        } else if (state == EntityState.T_FIELD
            && tokens.getField().getName().equalsIgnoreCase("Content-Disposition")) {
          for (NameValuePair pair :
              RawFieldParser.DEFAULT
                  .parseRawBody(new RawField("", tokens.getField().getBody()))
                  .getParams()) {
            disposition.put(
                pair.getName().toLowerCase(Locale.ROOT), requireNonNullElse(pair.getValue(), ""));
          }
        } else if (state == EntityState.T_START_BODYPART) {
          disposition.clear();
          contentType = null;
        } else if (state == EntityState.T_START_MULTIPART
            ? ++depth > 1
            : state == EntityState.T_BODY && depth == 0) {
          throw malformed();
        } else if (state == EntityState.T_BODY) {
          parts.accept(
              new Part(
                  disposition.getOrDefault("name", ""),
                  disposition.getOrDefault("filename", ""),
                  contentType,
                  tokens.getDecodedInputStream()));
        }
      }
    } catch (IOException | UncheckedIOException | MimeException | IllegalArgumentException error) {
      throw malformed();
    }
  }

  private static Refusal malformed() {
    return Code.MALFORMED_BODY.refuse(
        "The multipart body is cut short, is nested, or lacks its boundary. Let the client build it, as curl -F docs=@ids.txt does.");
  }
}
