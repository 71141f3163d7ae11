package dev.shardoracle.input.data;

import dev.shardoracle.index.Shard;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.Json;
import dev.shardoracle.input.JsonArray;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Names;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the array {@code shards}, in which the request itself puts documents on shards. */
final class ShardsReader {
  private static final List<String> FORMS = List.of("segments", "failed", "partials", "ids");
  private static final int BLOCK_ROWS = 2048;
  private static final int BYTES_AN_ID = 56;
  private static final int BYTES_A_PARTIAL_BYTE = 40;

  private final Loader loader;
  private final JsonArray json;
  private final Allowance idsHeap;
  private final Map<Integer, Fields> partials = new TreeMap<>();
  private Block block;
  private int shard;
  private int shardDocuments;

  /** The segment being read, or -1 in a plain list. */
  private int segment;

  private int item;

  /** The ids that the shard being read gives its documents, if it gives any. */
  private final List<String> ids = new ArrayList<>();

  private ShardsReader(Loader loader, JsonArray json) {
    this.loader = loader;
    this.json = json;
    idsHeap = new Allowance(loader.plan.budget());
    block = new Block(loader.plan, this::place);
  }

  /** Returns the results that were given directly, by shard. */
  static Map<Integer, Fields> read(JsonArray json, Loader loader) {
    ShardsReader reader = new ShardsReader(loader, json);
    json.stream(reader::shards);
    loader.add(reader.block);
    return reader.partials;
  }

  private void shards(JsonParser parser) {
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken(), shard++) {
      shardDocuments = 0;
      ids.clear();
      idsHeap.close();
      segment = -1;
      loader.builder.declare(shard, entry(parser, token));
    }
  }

  private Shard.State entry(JsonParser parser, JsonToken token) {
    if (token == JsonToken.VALUE_NULL) {
      return Shard.State.SKIPPED;
    }
    if (token == JsonToken.START_ARRAY) {
      documents(parser);
      return Shard.State.DOCUMENTS;
    }
    String form = token == JsonToken.START_OBJECT ? parser.nextName() : null;
    if (form == null) {
      throw misshapen(parser);
    }
    JsonToken value = parser.nextToken();
    if (form.equals("ids") && value == JsonToken.START_ARRAY) {
      ids(parser);
      form = "segments".equals(parser.nextName()) ? "segments" : form;
      value = parser.nextToken();
    }
    Shard.State state;
    if (form.equals("segments") && value == JsonToken.START_ARRAY) {
      state = segments(parser);
    } else if (form.equals("failed") && value == JsonToken.VALUE_TRUE) {
      state = Shard.State.FAILED;
    } else if (form.equals("partials") && value == JsonToken.START_OBJECT) {
      state = partials(parser);
    } else if (FORMS.contains(form)) {
      throw misshapen(parser);
    } else {
      Refusal unknown = Names.unknown("form of shard", form, FORMS);
      throw unknown
          .code()
          .refuse("%s A shard's documents go in a list: [{...}].", unknown.detail())
          .at(list());
    }
    if (parser.nextName() != null) {
      throw misshapen(parser);
    }
    return state;
  }

  private Shard.State segments(JsonParser parser) {
    for (segment = 0; parser.nextToken() != JsonToken.END_ARRAY; segment++) {
      if (!parser.hasToken(JsonToken.START_ARRAY)) {
        throw Code.INVALID_VALUE.refuse(
            "%s starts with %s. Give a list of documents.",
            list(), Refusal.quote(parser.getString()));
      }
      documents(parser);
      if (item > 0) {
        loader.builder.endSegment(shard, shardDocuments);
      }
    }
    segment = -1;
    if (!ids.isEmpty() && ids.size() != shardDocuments) {
      throw Code.CONFLICTING_INPUT.refuse(
          "%s has %d ids for %d documents. Give one each.", list(), ids.size(), shardDocuments);
    }
    return Shard.State.DOCUMENTS;
  }

  private void ids(JsonParser parser) {
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      if (token != JsonToken.VALUE_STRING) {
        throw misshapen(parser);
      }
      ids.add(parser.getString());
      Document.of(parser.getString(), null).checked();
      idsHeap.take(BYTES_AN_ID + 2L * parser.getStringLength());
    }
  }

  /** Measures the value before it makes a tree of it. */
  private Shard.State partials(JsonParser parser) {
    long start = offset(parser);
    parser.skipChildren();
    Budget budget = loader.plan.budget();
    budget.require(Limit.OPTION_BYTES, offset(parser) - start, "bytes in partials");
    budget.reserve((offset(parser) - start) * BYTES_A_PARTIAL_BYTE);
    partials.put(
        shard, Fields.of(Json.MAPPER.readTree(json.body().open(start)), list() + ".partials"));
    return Shard.State.PARTIALS;
  }

  private void documents(JsonParser parser) {
    for (item = 0; parser.nextToken() != JsonToken.END_ARRAY; item++, shardDocuments++) {
      long offset = loader.plan.fetches() ? offset(parser) : Block.NO_SOURCE;
      try {
        if (parser.currentToken().isNumeric()) {
          block.parser.number(parser);
        } else {
          block.parser.source(parser);
        }
      } catch (Refusal refusal) {
        throw refusal.at(place());
      }
      block.add(shard, shardDocuments < ids.size() ? ids.get(shardDocuments) : null, offset);
      if (block.rows.size() == BLOCK_ROWS) {
        loader.add(block);
        block = new Block(loader.plan, this::place);
      }
    }
  }

  private long offset(JsonParser parser) {
    return json.offset() + parser.currentTokenLocation().getByteOffset();
  }

  private String list() {
    return "shards[" + shard + "]" + (segment < 0 ? "" : ".segments[" + segment + "]");
  }

  private String place() {
    return list() + "[" + item + "]";
  }

  private Refusal misshapen(JsonParser parser) {
    return Code.INVALID_VALUE.refuse(
        "%s has %s. Give a list of sources or numbers, null, or one of {\"segments\": [[...]]}, {\"failed\": true} and {\"partials\": {...}}. A list of strings, \"ids\", may come before \"segments\".",
        list(), Refusal.quote(parser.getString()));
  }
}
