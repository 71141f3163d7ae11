package dev.shardoracle.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.input.TeeInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A request's body, or one part of it, as UTF-8 without a byte order mark. It can be read once as
 * it arrives, or any number of times after {@link #keep}.
 */
public final class Body implements AutoCloseable {
  /** Stands for bytes that do not decode. Readers refuse it where they know the line. */
  public static final char UNDECODABLE = '\0';

  private final BodyType type;
  private final Budget budget;
  private @Nullable InputStream arriving;
  private @Nullable Spool kept;

  public Body(InputStream source, BodyType type, Charset charset, Budget budget) {
    this.type = type;
    this.budget = budget;
    try {
      InputStream utf8 =
          charset.equals(UTF_8)
              ? source
              : ReaderInputStream.builder()
                  .setReader(new InputStreamReader(source, decoder(charset)))
                  .setCharset(UTF_8)
                  .get();
      arriving = BOMInputStream.builder().setInputStream(utf8).get();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public static CharsetDecoder decoder(Charset charset) {
    return charset
        .newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE)
        .replaceWith(String.valueOf(UNDECODABLE));
  }

  /** The text of UTF-8 bytes. */
  public static String decode(byte[] bytes, int length) {
    try {
      return decoder(UTF_8).decode(ByteBuffer.wrap(bytes, 0, length)).toString();
    } catch (CharacterCodingException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  public static Refusal undecodable() {
    return Code.INVALID_ENCODING.refuse(
        "These bytes are not UTF-8 text, and another reading of them would hash differently. Save the file as UTF-8, or name its charset, as in Content-Type: text/plain; charset=windows-1252.");
  }

  public BodyType type() {
    return type;
  }

  /** Keeps the bytes as the first {@link #open} reads them, which must be to their end. */
  public Body keep() {
    if (kept == null) {
      kept = new Spool(budget);
      arriving = new TeeInputStream(open(), kept);
    }
    return this;
  }

  /** Keeps the whole body now. */
  public void keepWhole() {
    try {
      IOUtils.consume(keep().open());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public InputStream open() {
    InputStream once = arriving;
    arriving = null;
    return once != null ? once : open(0);
  }

  /** A kept body, from a byte offset on. */
  public InputStream open(long offset) {
    return requireNonNull(kept, "The body was not kept").open(offset);
  }

  @Override
  public void close() {
    if (kept != null) {
      kept.close();
    }
  }
}
