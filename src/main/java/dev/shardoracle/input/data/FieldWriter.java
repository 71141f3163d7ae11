package dev.shardoracle.input.data;

import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Values;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.Objects;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.BytesRefBuilder;
import org.apache.lucene.util.UnicodeUtil;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Validates one field's values in one block, and keeps them if the request needs the field. */
final class FieldWriter {
  private static final int LONGEST_TERM_BYTES = IndexWriter.MAX_TERM_LENGTH;

  private final Field field;
  private final @Nullable Values values;

  private final BytesRefBuilder bytes = new BytesRefBuilder();

  FieldWriter(Field field, @Nullable Values values) {
    this.field = field;
    this.values = values;
  }

  /** Takes the parser's current token, which is not the start of an array. */
  void write(JsonParser parser, JsonToken token, int row) {
    try {
      if (token == JsonToken.START_OBJECT) {
        throw Code.INVALID_VALUE.refuse(
            "Its value is an object. Give a plain value, or map it as an object.");
      }
      if (token == JsonToken.VALUE_NULL) {
        writeNull(row);
        return;
      }
      switch (field.type()) {
        case TEXT -> keep(row, 0);
        case KEYWORD ->
            keyword(
                parser.getStringCharacters(),
                parser.getStringOffset(),
                parser.getStringLength(),
                row);
        case CONSTANT_KEYWORD -> constant(parser.getString());
        default -> {
          if (token == JsonToken.VALUE_STRING
              && field.type().isNumber()
              && field.coerce()
              && parser.getStringLength() == 0) {
            writeNull(row);
          } else {
            keep(row, ValueReader.read(parser, token, field));
          }
        }
      }
    } catch (Refusal refusal) {
      throw refusal.code() != Code.INVALID_VALUE
          ? refusal
          : Code.INVALID_DOCUMENT.refuse(
              "The cluster would reject the %s field %s. %s",
              field.type().label(), Refusal.quote(field.name()), refusal.detail());
    }
  }

  private void writeNull(int row) {
    String standIn = field.nullValue();
    if (field.type() == FieldType.CONSTANT_KEYWORD) {
      constant(null);
    } else if (standIn != null && field.type() == FieldType.KEYWORD) {
      keyword(standIn.toCharArray(), 0, standIn.length(), row);
    } else if (standIn != null) {
      keep(row, ValueReader.fromText(standIn, field, true));
    }
  }

  private void keyword(char[] text, int offset, int length, int row) {
    boolean surelyShort = length <= LONGEST_TERM_BYTES / UnicodeUtil.MAX_UTF8_BYTES_PER_CHAR;
    if (length > field.ignoreAbove() || (values == null && surelyShort)) {
      return;
    }
    bytes.copyChars(text, offset, Math.min(length, LONGEST_TERM_BYTES + 1));
    if (bytes.length() > LONGEST_TERM_BYTES) {
      throw Code.INVALID_VALUE.refuse(
          "Its value is over %d bytes. Shorten it, or set ignore_above.", LONGEST_TERM_BYTES);
    }
    if (values != null) {
      values.add(row, bytes.get());
    }
  }

  private void constant(@Nullable String text) {
    if (!Objects.equals(text, field.constant())) {
      throw Code.INVALID_VALUE.refuse(
          "Its value is %s. Give %s, or leave it out.",
          Refusal.quote(text), Refusal.quote(field.constant()));
    }
  }

  private void keep(int row, long value) {
    if (values != null) {
      values.add(row, value);
    }
  }
}
