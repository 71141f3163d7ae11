package dev.shardoracle.input.data;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.index.DateFormat;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.index.Rows;
import dev.shardoracle.input.DistinctKeys;
import dev.shardoracle.refusal.Allowance;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Walks sources as the cluster's document parser does, into one block's rows. It finds duplicate
 * keys itself, so the JSON parser need not.
 */
final class SourceParser {
  private static final int BYTES_A_MEMBER = 400;
  private static final Field DOC_COUNT =
      new Field(Mapping.DOC_COUNT, FieldType.LONG, DateFormat.DEFAULT, null, null, 0, false);

  private final Plan plan;
  private final Rows rows;
  private final Guesses guesses;
  private final Supplier<String> place;
  private final Allowance heap;
  private final Member root;
  private final DistinctKeys ignored = new DistinctKeys();
  private int objects;

  /** {@code place} words where the parser is now: "line 7". */
  SourceParser(Plan plan, Rows rows, Guesses guesses, Supplier<String> place, Allowance heap) {
    this.plan = plan;
    this.rows = rows;
    this.guesses = guesses;
    this.place = place;
    this.heap = heap;
    this.root = Member.root(plan.schema());
  }

  /** Reads the source on whose first token the parser stands, for the row that is added next. */
  void source(JsonParser parser) {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      throw Code.INVALID_DOCUMENT.refuse(
          "The source starts with %s. Give a JSON object.", Refusal.quote(parser.getString()));
    }
    try {
      object(root, parser);
    } catch (Refusal refusal) {
      throw refusal.inSource();
    }
  }

  /** Reads a bare number as the source {@code {"value": n}}. */
  void number(JsonParser parser) {
    Member member = member(root, "value");
    if (member.kind == Member.Kind.UNMAPPED) {
      write(guessed(member, Guess.DOUBLE), parser, parser.currentToken());
    } else {
      value(root, member, parser, parser.currentToken());
    }
  }

  private void object(Member object, JsonParser parser) {
    int serial = ++objects;
    Member previous = null;
    while (true) {
      Member member = previous == null ? object.likelyFirst : previous.likelyNext;
      if (member == null
          ? parser.nextToken() == JsonToken.PROPERTY_NAME
          : !parser.nextName(member.key) && parser.hasToken(JsonToken.PROPERTY_NAME)) {
        member = member(object, parser.currentName());
        if (previous == null) {
          object.likelyFirst = member;
        } else {
          previous.likelyNext = member;
        }
      } else if (member == null || !parser.hasToken(JsonToken.PROPERTY_NAME)) {
        return;
      }
      if (member.seenIn == serial) {
        throw DistinctKeys.duplicate(member.key.getValue());
      }
      member.seenIn = serial;
      value(object, member, parser, parser.nextToken());
      previous = member;
    }
  }

  private Member member(Member object, String name) {
    Member member = object.members.get(name);
    if (member == null) {
      member = object.resolve(name, plan.schema());
      heap.take(BYTES_A_MEMBER + 8L * member.path.length());
      object.members.put(name, member);
    }
    return member;
  }

  private void value(Member parent, Member member, JsonParser parser, JsonToken token) {
    if (member.kind == Member.Kind.LEAF && token != JsonToken.START_ARRAY) {
      write(declared(member), parser, token);
    } else if (member.kind == Member.Kind.DOC_COUNT) {
      docCount(parser, token);
    } else if (token == JsonToken.VALUE_NULL) {
      // Only an object that is strict in its own right minds a null.
      if (parent.rule == Schema.Dynamic.STRICT && member.kind == Member.Kind.FORBIDDEN) {
        throw rejected(member);
      }
    } else if (member.kind == Member.Kind.IGNORED) {
      ignored.skip(parser, token);
    } else if (member.kind == Member.Kind.FORBIDDEN || member.kind == Member.Kind.INSIDE_LEAF) {
      throw rejected(member);
    } else if (token == JsonToken.START_ARRAY) {
      guessImplied(member);
      for (JsonToken next = parser.nextToken();
          next != JsonToken.END_ARRAY;
          next = parser.nextToken()) {
        value(parent, member, parser, next);
      }
    } else if (token == JsonToken.START_OBJECT) {
      if (member.kind == Member.Kind.UNMAPPED) {
        guessed(member, Guess.OBJECT);
      }
      object(member, parser);
    } else if (member.kind == Member.Kind.UNMAPPED) {
      write(guessed(member, Guess.of(parser, token, plan.schema().detectsDates())), parser, token);
    } else {
      throw rejected(member);
    }
  }

  private void docCount(JsonParser parser, JsonToken token) {
    if (token == JsonToken.START_ARRAY) {
      throw Code.UNSUPPORTED.refuse(
          "_doc_count is a list, which is not modelled. Give one number.");
    }
    long count = token.isNumeric() ? ValueReader.read(parser, token, DOC_COUNT) : 0;
    if (count <= 0) {
      throw Code.INVALID_DOCUMENT.refuse(
          "_doc_count is %s, which the cluster rejects. Give a whole number above 0.",
          Refusal.quote(parser.getString()));
    }
    rows.values(DOC_COUNT).add(rows.size(), count);
  }

  private void write(FieldWriter[] writers, JsonParser parser, JsonToken token) {
    for (FieldWriter writer : writers) {
      writer.write(parser, token, rows.size());
    }
  }

  private FieldWriter[] declared(Member member) {
    if (member.writers == null) {
      List<Field> fields =
          new ArrayList<>(requireNonNull(plan.schema().multiFields().get(member.path)));
      fields.add(0, requireNonNull(plan.schema().leaves().get(member.path)));
      member.writers = writers(fields, member);
    }
    return member.writers;
  }

  private FieldWriter[] guessed(Member member, Guess guess) {
    if (member.guess != guess || member.writers == null) {
      if (guess == Guess.OBJECT) {
        Member.requireShallow(member.path);
      }
      guessImplied(member);
      guesses.add(member.path, guess, place.get());
      member.guess = guess;
      member.writers = writers(guess.fields(member.path), member);
    }
    return member.writers;
  }

  private void guessImplied(Member member) {
    if (!member.implied.isEmpty()) {
      member.implied.forEach(path -> guesses.add(path, Guess.OBJECT, place.get()));
      member.implied.clear();
    }
  }

  private FieldWriter[] writers(List<Field> fields, Member member) {
    return fields.stream()
        .map(
            field ->
                new FieldWriter(field, plan.keeps(field, member.path) ? rows.values(field) : null))
        .toArray(FieldWriter[]::new);
  }

  private static Refusal rejected(Member member) {
    String why =
        switch (member.kind) {
          case FORBIDDEN -> "It is not mapped, and the mapping is strict. Map it or remove it.";
          case INSIDE_LEAF -> "Its name passes through a field that is not an object. Rename it.";
          default -> "It is mapped as an object. Give an object.";
        };
    return Code.INVALID_DOCUMENT.refuse(
        "The cluster would reject the field %s. %s", Refusal.quote(member.path), why);
  }
}
