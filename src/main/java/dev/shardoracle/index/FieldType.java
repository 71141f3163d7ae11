package dev.shardoracle.index;

import java.util.Locale;

/** The field types that we model. */
public enum FieldType {
  BYTE,
  SHORT,
  INTEGER,
  LONG,
  HALF_FLOAT,
  FLOAT,
  DOUBLE,
  DATE,
  BOOLEAN,
  KEYWORD,
  CONSTANT_KEYWORD,
  /** Validated, but not searched, sorted or aggregated: we do not analyse text. */
  TEXT;

  /** The name in a mapping. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isWhole() {
    return this == BYTE || this == SHORT || this == INTEGER || this == LONG;
  }

  public boolean isFloating() {
    return this == HALF_FLOAT || this == FLOAT || this == DOUBLE;
  }

  public boolean isNumber() {
    return isWhole() || isFloating();
  }

  /** Whether a column of this type holds ordinals of terms. */
  public boolean isKeyword() {
    return this == KEYWORD || this == CONSTANT_KEYWORD;
  }
}
