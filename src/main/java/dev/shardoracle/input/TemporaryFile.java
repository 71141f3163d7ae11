package dev.shardoracle.input;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** A file that is gone once it is closed. */
public final class TemporaryFile {
  private TemporaryFile() {}

  /** On Unix the file is unlinked at once, so that not even a killed process leaves it behind. */
  public static FileChannel open() throws IOException {
    return FileChannel.open(
        Files.createTempFile("shard-oracle-", ".spill"),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }
}
