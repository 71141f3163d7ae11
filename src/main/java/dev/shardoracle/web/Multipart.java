package dev.shardoracle.web;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Field;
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

  private final MimeTokenStream tokens = new MimeTokenStream(STRICT);

  Multipart(MediaType type, InputStream body) {
    tokens.setRecursionMode(RecursionMode.M_NO_RECURSE);
    // The last boundary need not end in a newline, but strict parsing asks for one.
    tokens.parseHeadless(
        new SequenceInputStream(body, new ByteArrayInputStream(new byte[] {'\r', '\n'})),
        type.toString());
    if (tokens.getState() != EntityState.T_START_MULTIPART) {
      throw malformed();
    }
  }

  /** Null after the last part. */
  @Nullable Part next() {
    Map<String, String> disposition = new HashMap<>();
    String contentType = null;
    try {
      while (tokens.getState() != EntityState.T_END_OF_STREAM) {
        EntityState state = tokens.next();
        if (state == EntityState.T_FIELD) {
          Field header = tokens.getField();
          if (header.getName().equalsIgnoreCase("Content-Type")) {
            contentType = header.getBody();
          } else if (header.getName().equalsIgnoreCase("Content-Disposition")) {
            disposition = parameters(header);
          }
        } else if (state == EntityState.T_BODY) {
          return new Part(
              disposition.getOrDefault("name", ""),
              disposition.getOrDefault("filename", ""),
              contentType,
              new Content(tokens.getDecodedInputStream()));
        } else if (state == EntityState.T_START_MULTIPART) {
          throw malformed();
        }
      }
      return null;
    } catch (IOException | MimeException | IllegalArgumentException error) {
      throw malformed();
    }
  }

  private static Map<String, String> parameters(Field header) {
    Map<String, String> parameters = new HashMap<>();
    for (NameValuePair pair :
        RawFieldParser.DEFAULT.parseRawBody(new RawField("", header.getBody())).getParams()) {
      parameters.put(
          pair.getName().toLowerCase(Locale.ROOT), requireNonNullElse(pair.getValue(), ""));
    }
    return parameters;
  }

  private static final class Content extends ProxyInputStream {
    Content(InputStream part) {
      super(part);
    }

    @Override
    protected void handleIOException(IOException error) {
      throw malformed();
    }
  }

  private static Refusal malformed() {
    return Code.MALFORMED_BODY.refuse(
        "The multipart body is cut short, is nested, or lacks its boundary. Let the client build it, as curl -F docs=@ids.txt does.");
  }
}
