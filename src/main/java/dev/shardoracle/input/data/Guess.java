package dev.shardoracle.input.data;

import dev.shardoracle.index.DateFormat;
import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** What dynamic mapping makes of one value. */
enum Guess {
  OBJECT(null, DateFormat.DEFAULT),
  BOOLEAN(FieldType.BOOLEAN, DateFormat.DEFAULT),
  LONG(FieldType.LONG, DateFormat.DEFAULT),
  DATE(FieldType.DATE, DateFormat.DEFAULT),
  SLASHED_DATE(FieldType.DATE, DateFormat.of("yyyy/MM/dd HH:mm:ss||yyyy/MM/dd||epoch_millis")),
  FLOAT(FieldType.FLOAT, DateFormat.DEFAULT),
  TEXT(FieldType.TEXT, DateFormat.DEFAULT),
  /** No guess of the cluster's: a bare number in {@code shards}, which is short for a double. */
  DOUBLE(FieldType.DOUBLE, DateFormat.DEFAULT);

  private static final int LONGEST_KEYWORD = 256;

  /** No date is shorter than "2024-01", and each has a separator or a T after its year. */
  private static final Pattern DATE_START =
      Pattern.compile("[-+]?\\d{4,19}(?:T|-\\d\\d(?:$|T|-\\d\\d(?:$|T))|/\\d\\d/)");

  private final @Nullable FieldType type;

  @SuppressWarnings("ImmutableEnumChecker") // A date format never changes once it is made.
  private final DateFormat format;

  Guess(@Nullable FieldType type, DateFormat format) {
    this.type = type;
    this.format = format;
  }

  /** For the parser's current token, which is a value other than null. */
  static Guess of(JsonParser parser, JsonToken token, boolean detectsDates) {
    return switch (token) {
      case VALUE_NUMBER_INT -> LONG;
      case VALUE_NUMBER_FLOAT -> FLOAT;
      case VALUE_STRING -> detectsDates ? ofString(parser) : TEXT;
      default -> BOOLEAN;
    };
  }

  private static Guess ofString(JsonParser parser) {
    char[] text = parser.getStringCharacters();
    int offset = parser.getStringOffset();
    int length = parser.getStringLength();
    if (length < "2024T".length()
        || !Character.isDigit(text[offset + 1])
        || !Character.isDigit(text[offset + 3])
        || text[offset] > '9') {
      return TEXT;
    }
    if (DATE.format.parseQuickly(text, offset, length) != DateFormat.UNREAD) {
      return DATE;
    }
    if (SLASHED_DATE.format.parseQuickly(text, offset, length) != DateFormat.UNREAD) {
      return SLASHED_DATE;
    }
    // This also keeps out numbers, which the cluster never takes for dates.
    String whole = parser.getString();
    if (!DATE_START.matcher(whole).lookingAt()) {
      return TEXT;
    }
    return DATE.format.reads(whole) ? DATE : SLASHED_DATE.format.reads(whole) ? SLASHED_DATE : TEXT;
  }

  /** The field, then its multi-fields; none for an object. */
  List<Field> fields(String path) {
    if (type == null) {
      return List.of();
    }
    Field field = new Field(path, type, format, null, null, Integer.MAX_VALUE, true);
    return type == FieldType.TEXT
        ? List.of(
            field,
            new Field(
                path + ".keyword", FieldType.KEYWORD, format, null, null, LONGEST_KEYWORD, true))
        : List.of(field);
  }
}
