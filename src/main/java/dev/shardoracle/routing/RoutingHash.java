package dev.shardoracle.routing;

import org.apache.lucene.util.StringHelper;

/** The cluster's hash: 32-bit MurmurHash3, seed 0, over UTF-16LE code units. */
public final class RoutingHash {
  private RoutingHash() {}

  public static int of(String key) {
    byte[] bytes = bytes(key);
    return ofBytes(bytes, 0, bytes.length);
  }

  public static int ofBytes(byte[] bytes, int offset, int length) {
    return StringHelper.murmurhash3_x86_32(bytes, offset, length, 0);
  }

  /** Not a charset encoder, which would replace lone surrogates where the cluster does not. */
  public static byte[] bytes(String key) {
    byte[] bytes = new byte[key.length() * 2];
    for (int index = 0; index < key.length(); index++) {
      char unit = key.charAt(index);
      bytes[index * 2] = (byte) unit;
      bytes[index * 2 + 1] = (byte) (unit >>> 8);
    }
    return bytes;
  }
}
