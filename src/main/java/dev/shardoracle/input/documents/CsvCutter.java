package dev.shardoracle.input.documents;

/** Finds where a CSV file can be cut: at a line end that is not inside a quoted cell. */
final class CsvCutter implements Blocks.Cutter {
  private final char separator;
  private boolean endedInQuotes;

  CsvCutter(char separator) {
    this.separator = separator;
  }

  @Override
  public int wholeLength(byte[] bytes, int length) {
    int whole = 0;
    int outside = 0;
    endedInQuotes = false;
    for (int quote = Blocks.find('"', bytes, 0, length);
        quote < length;
        quote = Blocks.find('"', bytes, quote + 1, length)) {
      if (endedInQuotes) {
        endedInQuotes = false;
        outside = quote + 1;
      } else if (quote == outside || endsCell(bytes[quote - 1])) {
        // Any other quote is text. One that follows a closing quote is a doubled one.
        endedInQuotes = true;
        whole = Math.max(whole, Blocks.afterLastLine(bytes, outside, quote + 1));
      }
    }
    return endedInQuotes ? whole : Math.max(whole, Blocks.afterLastLine(bytes, outside, length));
  }

  /** Whether the bytes last looked at end inside a quoted cell. */
  boolean endedInQuotes() {
    return endedInQuotes;
  }

  private boolean endsCell(byte character) {
    return character == separator || character == '\n' || character == '\r';
  }
}
