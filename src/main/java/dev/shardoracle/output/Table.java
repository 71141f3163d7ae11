package dev.shardoracle.output;

import dev.shardoracle.refusal.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Rows that are produced while they are written, so that millions take no memory. Anywhere in a
 * JSON answer, a table is an array of objects.
 */
public record Table<T>(List<Column<T>> columns, Rows<T> rows) {
  /** Writers may go through the rows more than once. By then, they must no longer be refused. */
  @FunctionalInterface
  public interface Rows<T> {
    void forEach(Consumer<T> consumer);
  }

  /** Rows that come in batches, whose cells any thread may read. Every core then writes them. */
  @FunctionalInterface
  public interface Batches<T> extends Rows<T> {
    void forEachBatch(Consumer<List<T>> consumer);

    @Override
    default void forEach(Consumer<T> consumer) {
      forEachBatch(batch -> batch.forEach(consumer));
    }
  }

  public static <T> Table<T> of(List<Column<T>> columns, Iterable<T> rows) {
    return new Table<>(columns, rows::forEach);
  }

  /** The named columns in that order or, with no names, those that are shown by default. */
  Table<T> select(List<String> names) {
    if (names.isEmpty()) {
      List<Column<T>> shown = new ArrayList<>(columns);
      shown.removeIf(column -> !column.shown());
      return new Table<>(shown, rows);
    }
    List<String> known = names();
    List<Column<T>> chosen = new ArrayList<>();
    for (String name : names) {
      if (!known.contains(name)) {
        throw Names.unknown("column", name, known).at("h");
      }
      chosen.add(columns.get(known.indexOf(name)));
    }
    return new Table<>(chosen, rows);
  }

  List<String> names() {
    return columns.stream().map(Column::name).toList();
  }
}
