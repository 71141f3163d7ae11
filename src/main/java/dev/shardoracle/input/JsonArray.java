package dev.shardoracle.input;

import com.carrotsearch.hppc.LongArrayList;
import dev.shardoracle.parallel.InOrder;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Refusal;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/**
 * A large array in a kept JSON body, which is streamed and never held. Its parsers leave duplicate
 * keys for the reader to find.
 */
public final class JsonArray {
  private static final int RUN_BYTES = 64 << 10;
  private static final int RUN_ELEMENTS = 1024;
  private static final int BYTES_A_RUN = 40;

  /** Takes a run of elements, on any thread. */
  public interface Elements<T> {
    /**
     * The parser stands on the element's first token, and must be left on its last. A refusal gets
     * the element's place.
     *
     * @param origin where in the body the parser's byte offsets count from
     */
    void add(JsonParser parser, long position, long origin);

    T finish();
  }

  private final String name;
  private final Body body;
  private final long offset;
  private final Budget budget;
  private final LongArrayList runOffsets = new LongArrayList();
  private final LongArrayList runPositions = new LongArrayList();
  private long size;

  JsonArray(String name, Body body, long offset, Budget budget) {
    this.name = name;
    this.body = body;
    this.offset = offset;
    this.budget = budget;
  }

  /** Notes where the next element starts in the body. */
  void noteElement(long start) {
    int last = runOffsets.size() - 1;
    if (last < 0
        || start - runOffsets.get(last) >= RUN_BYTES
        || size - runPositions.get(last) == RUN_ELEMENTS) {
      budget.checkTime();
      budget.reserve(BYTES_A_RUN);
      runOffsets.add(start);
      runPositions.add(size);
    }
    size++;
  }

  public Body body() {
    return body;
  }

  /** Where the array starts in {@link #body}. The offsets of {@link #stream} count from here. */
  public long offset() {
    return offset;
  }

  /** Gives the reader a parser that stands on the start of the array. */
  public void stream(Consumer<JsonParser> reader) {
    try (JsonParser parser = Json.UNCHECKED.createParser(body.open(offset))) {
      parser.nextToken();
      reader.accept(parser);
    } catch (JacksonException error) {
      throw Json.malformedHere(error).at(name);
    }
  }

  /** Reads a run on each core. Their results arrive in order, on the calling thread. */
  public <T> void readRuns(Supplier<Elements<T>> readers, Consumer<T> results) {
    try (InOrder<T> runs = new InOrder<>(results)) {
      for (int run = 0; run < runOffsets.size(); run++) {
        budget.checkTime();
        long start = runOffsets.get(run);
        long first = runPositions.get(run);
        long end = run + 1 < runPositions.size() ? runPositions.get(run + 1) : size;
        runs.submit(() -> readRun(start, first, end, readers.get()));
      }
      runs.finish();
    }
  }

  private <T> T readRun(long start, long first, long end, Elements<T> elements) {
    long position = first;
    try (JsonParser parser = Json.valuesFrom(body.open(start))) {
      for (; position < end; position++) {
        parser.nextToken();
        elements.add(parser, position, start - 1);
      }
    } catch (JacksonException error) {
      throw Json.malformedHere(error).at(name + "[" + position + "]");
    } catch (Refusal refusal) {
      throw refusal.at(name + "[" + position + "]");
    }
    return elements.finish();
  }
}
