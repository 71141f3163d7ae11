package dev.shardoracle.input.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import dev.shardoracle.input.Body;
import dev.shardoracle.parallel.InOrder;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.DocumentStream;
import dev.shardoracle.routing.RoutingHash;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.apache.lucene.util.BitUtil;
import org.jspecify.annotations.Nullable;

/** Reads one id a line, and hashes each where it lies in its block. */
public final class IdLines implements DocumentStream {
  /** The start of JSON or of a CSV header, sent with the wrong type. */
  private static final Pattern OTHER_FORM =
      Pattern.compile(
          "(?i)\\{\\s*\"(index|create|update|delete|docs)\"\\s*:.*|(id[,;\\t]routing|routing[,;\\t]id)([,;\\t].*)?");

  private static final long EACH_CHARACTER = 0x0001000100010001L;
  private static final int SURELY_SHORT = Document.LONGEST_ID_BYTES / 3;

  /** A block's ids, and its count of line ends: all of them, or those before a failure. */
  private record Parsed(DocumentBatch batch, int lines, @Nullable Refusal failure) {}

  private final Body body;
  private final Budget budget;

  public IdLines(Body body, Budget budget) {
    this.body = body;
    this.budget = budget;
  }

  @Override
  public void forEachBatch(Consumer<DocumentBatch> consumer) {
    AtomicLong line = new AtomicLong(1);
    Consumer<Parsed> numbered =
        parsed -> {
          if (line.get() == 1 && parsed.batch().size() > 0) {
            requirePlain(String.valueOf(parsed.batch().documents().get(0).id()));
          }
          line.addAndGet(parsed.lines());
          if (parsed.failure() != null) {
            throw parsed.failure().at("line " + line.get());
          }
          consumer.accept(parsed.batch());
        };
    try (InOrder<Parsed> blocks = new InOrder<>(numbered)) {
      Blocks.cut(
          body.open(),
          Blocks.USUAL_BYTES,
          budget,
          (bytes, length) -> Blocks.afterLastLine(bytes, 0, length),
          (bytes, length, offset) -> blocks.submit(() -> parse(bytes, length)));
      blocks.finish();
    }
  }

  private static void requirePlain(String firstId) {
    if (OTHER_FORM.matcher(firstId).matches()) {
      throw Code.MALFORMED_BODY.refuse(
          "The first line, %s, is no id. Send a CSV file as text/csv, a _bulk body as application/x-ndjson, and JSON as application/json.",
          Refusal.quote(firstId));
    }
  }

  private static Parsed parse(byte[] bytes, int length) {
    // One more character than bytes, for a line end that stops the scan.
    char[] text = new char[length + 1];
    CharBuffer decoded = CharBuffer.wrap(text);
    Body.decoder(UTF_8).decode(ByteBuffer.wrap(bytes, 0, length), decoded, true);
    int size = decoded.position();
    text[size] = '\n';
    byte[] utf16 = new byte[size * 2 + Long.BYTES];
    ByteBuffer.wrap(utf16).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().put(text, 0, size + 1);

    IntArrayList hashes = new IntArrayList(size / 10);
    IntArrayList bounds = new IntArrayList(size / 5);
    int lines = 0;
    Refusal failure = null;
    try {
      for (int start = 0; start < size; lines++) {
        int end = lineEnd(utf16, start);
        if (end > start && isId(text, start, end)) {
          hashes.add(RoutingHash.ofBytes(utf16, start * 2, (end - start) * 2));
          bounds.add(start, end);
        }
        start = end + (text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
      }
    } catch (Refusal refusal) {
      failure = refusal;
    }

    IntFunction<String> ids =
        index ->
            new String(
                text, bounds.get(2 * index), bounds.get(2 * index + 1) - bounds.get(2 * index));
    return new Parsed(DocumentBatch.ofBareIds(hashes.size(), hashes.buffer, ids), lines, failure);
  }

  /** Looks at four characters at a time for one that is no higher than a carriage return. */
  private static int lineEnd(byte[] utf16, int start) {
    int end = start;
    while (true) {
      long four = (long) BitUtil.VH_LE_LONG.get(utf16, end * 2);
      long low = (four - EACH_CHARACTER * ('\r' + 1)) & ~four & (EACH_CHARACTER << 15);
      if (low == 0) {
        end += 4;
        continue;
      }
      end += Long.numberOfTrailingZeros(low) / Character.SIZE;
      if (utf16[end * 2] == '\n' || utf16[end * 2] == '\r') {
        return end;
      }
      if (utf16[end++ * 2] == Body.UNDECODABLE) {
        throw Body.undecodable();
      }
    }
  }

  /** False for a blank line. Makes a string only where a line looks wrong. */
  private static boolean isId(char[] text, int start, int end) {
    if (end - start > SURELY_SHORT
        || Blanks.isBlank(text[start])
        || Blanks.isBlank(text[end - 1])) {
      String line = new String(text, start, end - start);
      if (Blanks.isAllBlank(line)) {
        return false;
      }
      Blanks.requireNoneAround("id", line);
      Document.requireWithin("id", line, Document.LONGEST_ID_BYTES);
    }
    return true;
  }
}
