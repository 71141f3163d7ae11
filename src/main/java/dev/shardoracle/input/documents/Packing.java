package dev.shardoracle.input.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.Document.Action;
import dev.shardoracle.routing.DocumentBatch;
import dev.shardoracle.routing.RoutingHash;
import dev.shardoracle.routing.Verb;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteArrayDataOutput;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.jspecify.annotations.Nullable;

/**
 * A batch of documents as bytes: their numbers, and then all their texts as one string, since the
 * JDK encodes one long string much faster than many short ones. It never outlives a request.
 */
@SuppressWarnings("EnumOrdinal")
final class Packing {
  private static final int MOST_NUMBER_BYTES_A_DOCUMENT = 48;
  private static final Verb[] VERBS = Verb.values();
  private static final Code[] CODES = Code.values();

  private static final int WEIGHT = 1;
  private static final int OBSERVED_SHARD = 2;
  private static final int ACTION = 4;
  private static final int FAILURE = 8;
  private static final int CONDITIONAL = 16;

  // A text is one of these two marks, or its length counted on from them.
  private static final int ABSENT = 0;
  private static final int REPEATED = 1;
  private static final int EMPTY = 2;

  /** The texts of a document. Each may repeat that of the one before, as a default does. */
  private enum Text {
    ID,
    ROUTING,
    INDEX,
    DETAIL
  }

  private Packing() {}

  static void write(List<Document> documents, DataOutput out) throws IOException {
    byte[] numbers = new byte[documents.size() * MOST_NUMBER_BYTES_A_DOCUMENT];
    Packer packer = new Packer(new ByteArrayDataOutput(numbers));
    for (Document document : documents) {
      packer.add(document);
    }
    writeBytes(numbers, packer.numbers.getPosition(), out);

    String texts = packer.texts.toString();
    byte[] utf8 = texts.getBytes(UTF_8);
    // UTF-8 loses a lone surrogate, which an id may hold.
    boolean lossless = new String(utf8, UTF_8).equals(texts);
    byte[] bytes = lossless ? utf8 : RoutingHash.bytes(texts);
    writeBytes(bytes, bytes.length, out);
    out.writeByte((byte) (lossless ? 1 : 0));
  }

  /** Takes the next batch's bytes now, and leaves unpacking them to any thread. */
  static Callable<DocumentBatch> read(DataInput in) throws IOException {
    byte[] numbers = readBytes(in);
    byte[] texts = readBytes(in);
    boolean utf8 = in.readByte() == 1;
    return () -> DocumentBatch.of(unpack(new ByteArrayDataInput(numbers), texts, utf8));
  }

  private static List<Document> unpack(ByteArrayDataInput numbers, byte[] bytes, boolean utf8)
      throws IOException {
    String texts =
        utf8
            ? new String(bytes, UTF_8)
            : ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().toString();
    Unpacker unpacker = new Unpacker(numbers, texts);
    List<Document> documents = new ArrayList<>();
    while (!numbers.eof()) {
      documents.add(unpacker.next());
    }
    return documents;
  }

  private static void writeBytes(byte[] bytes, int length, DataOutput out) throws IOException {
    out.writeVInt(length);
    out.writeBytes(bytes, length);
  }

  private static byte[] readBytes(DataInput in) throws IOException {
    byte[] bytes = new byte[in.readVInt()];
    in.readBytes(bytes, 0, bytes.length);
    return bytes;
  }

  private static final class Packer {
    private final ByteArrayDataOutput numbers;
    private final StringBuilder texts = new StringBuilder();
    private final @Nullable String[] before = new String[Text.values().length];

    Packer(ByteArrayDataOutput numbers) {
      this.numbers = numbers;
    }

    void add(Document document) throws IOException {
      Action action = document.action();
      Refusal failure = action == null ? null : action.failure();
      numbers.writeVInt(
          (document.weight() != null ? WEIGHT : 0)
              | (document.observedShard() != null ? OBSERVED_SHARD : 0)
              | (action != null ? ACTION : 0)
              | (failure != null ? FAILURE : 0)
              | (action != null && action.conditional() ? CONDITIONAL : 0));
      add(Text.ID, document.id());
      add(Text.ROUTING, document.routing());
      if (document.weight() != null) {
        numbers.writeLong(Double.doubleToRawLongBits(document.weight()));
      }
      if (document.observedShard() != null) {
        numbers.writeZInt(document.observedShard());
      }
      if (action != null) {
        numbers.writeVLong(action.line());
        numbers.writeVInt(action.verb().ordinal());
        add(Text.INDEX, action.index());
      }
      if (failure != null) {
        numbers.writeVInt(failure.code().ordinal());
        add(Text.DETAIL, failure.detail());
      }
    }

    private void add(Text kind, @Nullable String text) throws IOException {
      if (text == null) {
        numbers.writeVInt(ABSENT);
      } else if (text.equals(before[kind.ordinal()])) {
        numbers.writeVInt(REPEATED);
      } else {
        numbers.writeVInt(EMPTY + text.length());
        texts.append(text);
        before[kind.ordinal()] = text;
      }
    }
  }

  private static final class Unpacker {
    private final ByteArrayDataInput numbers;
    private final String texts;
    private final @Nullable String[] before = new String[Text.values().length];
    private int start;

    Unpacker(ByteArrayDataInput numbers, String texts) {
      this.numbers = numbers;
      this.texts = texts;
    }

    Document next() throws IOException {
      int has = numbers.readVInt();
      return new Document(
          next(Text.ID),
          next(Text.ROUTING),
          (has & WEIGHT) == 0 ? null : Double.longBitsToDouble(numbers.readLong()),
          (has & OBSERVED_SHARD) == 0 ? null : numbers.readZInt(),
          (has & ACTION) == 0 ? null : action(has));
    }

    private Action action(int has) {
      return new Action(
          numbers.readVLong(),
          VERBS[numbers.readVInt()],
          next(Text.INDEX),
          (has & FAILURE) == 0
              ? null
              : new Refusal(CODES[numbers.readVInt()], requireNonNull(next(Text.DETAIL))),
          (has & CONDITIONAL) != 0);
    }

    private @Nullable String next(Text kind) {
      int mark = numbers.readVInt();
      if (mark >= EMPTY) {
        int end = start + mark - EMPTY;
        before[kind.ordinal()] = texts.substring(start, end);
        start = end;
      }
      return mark == ABSENT ? null : before[kind.ordinal()];
    }
  }
}
