package dev.shardoracle.input.data;

import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.shardoracle.index.Blocks;
import dev.shardoracle.index.Stored;
import dev.shardoracle.input.Body;
import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.util.RawValue;

/** Finds documents again in the request's body, so that only those that are fetched are held. */
final class StoredDocuments implements Stored {
  /** Two lists that grow by half, and are copied as they do. */
  private static final int BYTES_A_DOCUMENT = 24;

  private static final int BYTES_A_TOKEN = 96;

  private final Blocks blocks;
  private final Body body;
  private final Budget budget;
  private final Allowance heap;
  private final LongArrayList offsets = new LongArrayList();
  private final IntArrayList routingEnds = new IntArrayList();
  private final StringBuilder routings = new StringBuilder();

  StoredDocuments(Blocks blocks, Body body, Budget budget) {
    this.blocks = blocks;
    this.body = body;
    this.budget = budget;
    this.heap = new Allowance(budget);
  }

  void add(long offset, @Nullable String routing) {
    String text = requireNonNullElse(routing, "");
    heap.take(BYTES_A_DOCUMENT + 4L * text.length());
    offsets.add(offset);
    routingEnds.add(routings.append(text).length());
  }

  @Override
  public String id(int position) {
    return blocks.id(position);
  }

  @Override
  public @Nullable String routing(int position) {
    int start = position == 0 ? 0 : routingEnds.get(position - 1);
    return start == routingEnds.get(position)
        ? null
        : routings.substring(start, routingEnds.get(position));
  }

  @Override
  public Map<String, @Nullable Object> source(int position) {
    budget.checkTime();
    long offset = offsets.get(position);
    if (offset == Block.NO_SOURCE) {
      return Map.of();
    }
    try (JsonParser parser = Json.valuesFrom(body.open(offset))) {
      JsonToken token = parser.nextToken();
      return token == JsonToken.START_OBJECT
          ? object(parser)
          : Collections.singletonMap("value", value(parser, token));
    }
  }

  private Map<String, @Nullable Object> object(JsonParser parser) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      heap.take(2L * name.length());
      object.put(name, value(parser, parser.nextToken()));
    }
    return object;
  }

  private @Nullable Object value(JsonParser parser, JsonToken token) {
    heap.take(BYTES_A_TOKEN + 2L * parser.getStringLength());
    return switch (token) {
      case START_OBJECT -> object(parser);
      case START_ARRAY -> {
        List<@Nullable Object> values = new ArrayList<>();
        for (JsonToken next = parser.nextToken();
            next != JsonToken.END_ARRAY;
            next = parser.nextToken()) {
          values.add(value(parser, next));
        }
        yield values;
      }
      case VALUE_NULL -> null;
      case VALUE_STRING -> parser.getString();
      // A number keeps its spelling, which a keyword or a long may depend on.
      default -> new RawValue(parser.getString());
    };
  }
}
