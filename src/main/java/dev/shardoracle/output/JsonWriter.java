package dev.shardoracle.output;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Writes JSON and NDJSON. */
public final class JsonWriter {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .changeDefaultPropertyInclusion(
              all ->
                  JsonInclude.Value.construct(
                      JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          // Also the shortest digits, which Double.toString gives only from Java 19 on.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(
              StreamWriteFeature.AUTO_CLOSE_TARGET,
              StreamWriteFeature.AUTO_CLOSE_CONTENT,
              StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .disable(
              SerializationFeature.FLUSH_AFTER_WRITE_VALUE, SerializationFeature.WRAP_EXCEPTIONS)
          .addModule(new SimpleModule().addSerializer(Table.class, new TableSerializer()))
          .build();
  private static final ObjectWriter COMPACT = MAPPER.writer();
  private static final ObjectWriter PRETTY =
      COMPACT.with(
          new DefaultPrettyPrinter().withArrayIndenter(DefaultIndenter.SYSTEM_LINEFEED_INSTANCE));
  private static final ObjectWriter ASCII = COMPACT.with(JsonWriteFeature.ESCAPE_NON_ASCII);
  private static final ObjectWriter LINES = COMPACT.withRootValueSeparator("");

  private static final ObjectWriter MEMBERS = COMPACT.withRootValueSeparator(",");

  /** Column names, encoded once. They are ours, so they are few. */
  private static final Map<String, SerializableString> NAMES = new ConcurrentHashMap<>();

  private JsonWriter() {}

  public static void write(Object value, boolean pretty, OutputStream out) throws IOException {
    (pretty ? PRETTY : COMPACT).writeValue(out, value);
    out.write('\n');
  }

  public static String text(@Nullable Object value) {
    return COMPACT.writeValueAsString(value);
  }

  /** One line of printable ASCII, whatever the value holds, so that it is safe in a header. */
  static String ascii(Object value) {
    return ASCII.writeValueAsString(value).replace("\u007f", "\\u007F");
  }

  static <T> void writeLines(Table<T> table, OutputStream out) {
    Slices.write(
        table.rows(),
        (rows, bytes) -> {
          try (JsonGenerator json = LINES.createGenerator(bytes)) {
            rows.forEach(rowWriter(table, json).andThen(row -> json.writeRaw('\n')));
          }
        },
        "",
        out);
  }

  private static <T> Consumer<T> rowWriter(Table<T> table, JsonGenerator json) {
    List<Column<T>> columns = table.columns();
    SerializableString[] names = new SerializableString[columns.size()];
    Arrays.setAll(
        names, index -> NAMES.computeIfAbsent(columns.get(index).name(), SerializedString::new));
    return row -> {
      json.writeStartObject();
      for (int index = 0; index < names.length; index++) {
        Column<T> column = columns.get(index);
        Object cell = column.cell().apply(row);
        if (cell instanceof Integer number) {
          json.writeName(names[index]).writeNumber(number);
        } else if (cell instanceof String text) {
          json.writeName(names[index]).writeString(text);
        } else if (cell instanceof Long number) {
          json.writeName(names[index]).writeNumber(number);
        } else if (cell != null || column.keepsNull()) {
          json.writeName(names[index]).writePOJO(cell);
        }
      }
      json.writeEndObject();
    };
  }

  private static final class TableSerializer extends ValueSerializer<Object> {
    @Override
    public void serialize(Object table, JsonGenerator json, SerializationContext context) {
      writeArray(((Table<?>) table).select(List.of()), json);
    }

    private static <T> void writeArray(Table<T> table, JsonGenerator json) {
      json.writeStartArray();
      if (table.rows() instanceof Table.Batches
          && json.getPrettyPrinter() == null
          && json.streamWriteOutputTarget() instanceof OutputStream out) {
        json.flush();
        Slices.write(
            table.rows(),
            (rows, bytes) -> {
              try (JsonGenerator members = MEMBERS.createGenerator(bytes)) {
                rows.forEach(rowWriter(table, members));
              }
            },
            ",",
            out);
      } else {
        table.rows().forEach(rowWriter(table, json));
      }
      json.writeEndArray();
    }
  }
}
