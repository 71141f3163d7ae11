package dev.shardoracle.index;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** One alternative of a {@link DateFormat}. */
interface DateStyle {
  String print(ZonedDateTime time);

  boolean reads(String text);

  /** Null if the text is not in this style. {@code zone} serves a text that names none. */
  @Nullable Instant parse(String text, ZoneId zone, boolean roundUp);
}
