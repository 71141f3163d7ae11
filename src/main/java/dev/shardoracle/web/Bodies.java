package dev.shardoracle.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.input.Body;
import dev.shardoracle.input.BodyType;
import dev.shardoracle.input.Spool;
import dev.shardoracle.input.Upload;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;

/** A request's body, sorted by role: JSON with options or a paste, and a file of documents. */
final class Bodies implements AutoCloseable {
  private static final List<String> PARTS = List.of("request", "metadata", "docs");

  private static final long LARGE_BYTES = 1 << 20;

  private final Map<String, Body> parts = new LinkedHashMap<>();

  private final List<Spool> spools = new ArrayList<>();
  private final Budget budget;
  private boolean emptyList;

  /** The form, while its part "docs" is still arriving. */
  private @Nullable Multipart unfinished;

  Bodies(Budget budget) {
    this.budget = budget;
  }

  void read(HttpServletRequest request) throws IOException {
    long length = request.getContentLengthLong();
    if (length == 0 || (length < 0 && request.getHeader("Transfer-Encoding") == null)) {
      emptyList = requireNonNullElse(request.getContentType(), "").startsWith("text/");
      return;
    }
    String encoding = request.getHeader("Content-Encoding");
    if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
      throw Code.UNSUPPORTED_MEDIA_TYPE.refuse(
          "Content-Encoding is %s. Send the body uncompressed.", Refusal.quote(encoding));
    }
    InputStream upload = Upload.of(request.getInputStream(), length, budget);
    MediaType type = mediaType(request.getContentType());
    if (type.isCompatibleWith(MediaType.MULTIPART_FORM_DATA)) {
      // The part reader takes 4 KB at a time, and each read of an upload checks its limits.
      readParts(
          new Multipart(type, new BufferedInputStream(upload, 32 << 10)), length > LARGE_BYTES);
    } else {
      BodyType form = BodyType.of(essence(type));
      parts.put(form.isJson() ? "request" : "docs", new Body(upload, form, charset(type), budget));
    }
  }

  /** Whether the body is a text or CSV file without a byte in it. */
  boolean isEmptyList() {
    return emptyList;
  }

  @Nullable Body part(String name) {
    return parts.get(name);
  }

  /** Room for what is made of the body, which is freed with it. */
  Spool spool() {
    Spool spool = new Spool(budget);
    spools.add(spool);
    return spool;
  }

  /** Keeps a file that was left to arrive, and reads whatever parts follow it. */
  void readRest() {
    Multipart form = unfinished;
    if (form != null) {
      unfinished = null;
      requireNonNull(parts.get("docs")).keepWhole();
      readParts(form, false);
    }
  }

  /** A large file after the request is left to be parsed as it arrives, which spares storing it. */
  private void readParts(Multipart form, boolean large) {
    for (Multipart.Part part = form.next(); part != null; part = form.next()) {
      Body body = add(part);
      if (large && part.name().equals("docs") && parts.containsKey("request")) {
        unfinished = form;
        return;
      }
      body.keepWhole();
    }
  }

  private void requireNothingFollows() {
    Multipart.Part late = unfinished == null ? null : unfinished.next();
    if (late != null) {
      throw Code.CONFLICTING_INPUT.refuse(
          "Part %s follows a large file, which was read by the geometry given before it. Send the part docs last.",
          Refusal.quote(late.name()));
    }
  }

  private Body add(Multipart.Part part) {
    String name = part.name();
    if (!PARTS.contains(name)) {
      throw Names.unknown("part", name, PARTS);
    }
    if (parts.containsKey(name)) {
      throw Code.CONFLICTING_INPUT.refuse("Part [%s] is given twice. Send one.", name);
    }
    MediaType type = mediaType(part.contentType());
    BodyType form =
        name.equals("docs") ? BodyType.ofFile(part.fileName(), essence(type)) : BodyType.JSON;
    InputStream content =
        new ProxyInputStream(part.content()) {
          @Override
          protected void afterRead(int count) {
            if (count < 0) {
              requireNothingFollows();
            }
          }
        };
    Body body = new Body(content, form, charset(type), budget);
    parts.put(name, body);
    return body;
  }

  private static MediaType mediaType(@Nullable String header) {
    try {
      MediaType type =
          header == null || header.isBlank()
              ? MediaType.APPLICATION_OCTET_STREAM
              : MediaType.parseMediaType(header);
      if (type.isConcrete()) {
        return type;
      }
    } catch (InvalidMediaTypeException error) {
      throw Code.UNSUPPORTED_MEDIA_TYPE.refuse(
          "Content-Type is %s, whose form or charset is unknown. Give one such as text/plain; charset=utf-8.",
          Refusal.quote(header));
    }
    throw BodyType.unsupported(String.valueOf(header));
  }

  private static String essence(MediaType type) {
    return type.getType() + "/" + type.getSubtype();
  }

  private static Charset charset(MediaType type) {
    return requireNonNullElse(type.getCharset(), UTF_8);
  }

  @Override
  public void close() {
    parts.values().forEach(Body::close);
    spools.forEach(Spool::close);
  }
}
