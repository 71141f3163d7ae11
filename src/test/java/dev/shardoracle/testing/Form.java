package dev.shardoracle.testing;

/** A multipart body, built by hand so that a test can order and damage it. */
public final class Form {
  public static final String TYPE = "multipart/form-data; boundary=cut";

  private Form() {}

  /** A part whose file name ends in this extension. */
  public static String part(String name, String extension, Object content) {
    return "--cut\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"a.%s\"\r\n\r\n%s\r\n"
        .formatted(name, extension, content);
  }

  public static String of(String... parts) {
    return String.join("", parts) + "--cut--\r\n";
  }
}
