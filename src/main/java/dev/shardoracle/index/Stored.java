package dev.shardoracle.index;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the fetch phase reads of a document, by its position in the input. */
public interface Stored {
  String id(int position);

  @Nullable String routing(int position);

  /**
   * JSON as maps, lists, nulls and strings; any other value is opaque, and is written as it came.
   */
  Map<String, @Nullable Object> source(int position);
}
