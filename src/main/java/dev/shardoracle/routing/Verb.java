package dev.shardoracle.routing;

import java.util.Locale;

/** What a row of a {@code _bulk} body does. */
public enum Verb {
  INDEX,
  CREATE,
  UPDATE,
  DELETE;

  private final String label = name().toLowerCase(Locale.ROOT);

  /** The name on an action line. */
  public String label() {
    return label;
  }

  /** Whether the row's source is a whole document. */
  public boolean writesWhole() {
    return this == INDEX || this == CREATE;
  }
}
