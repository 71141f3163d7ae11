package dev.shardoracle.routing;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The release that created an index, which settles its routing function for life. */
public record Engine(boolean elasticsearch, int major, int minor) {
  /** Any release of OpenSearch. */
  public static final Engine OPENSEARCH = new Engine(false, 0, 0);

  private static final int OPENSEARCH_BIT = 134_217_728;
  private static final int FIRST_MODULO_VERSION = 9_064_000;
  private static final Pattern NAME =
      Pattern.compile("(opensearch|elasticsearch)-(\\d{1,2})(?:\\.(\\d{1,2}))?(?:\\.\\d{1,2})?");

  public Engine {
    if (elasticsearch && major < 5) {
      throw Code.UNSUPPORTED.refuse(
          "The index was created by Elasticsearch %d, whose routing is not modelled. Only 5 and later are.",
          major);
    }
  }

  /** Reads "opensearch", "opensearch-3.6" or "elasticsearch-9.4". */
  public static Engine named(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    if (lower.equals("opensearch")) {
      return OPENSEARCH;
    }
    Matcher parts = NAME.matcher(lower);
    // Elasticsearch 9 changed its routing at 9.4, so its major version alone settles nothing.
    if (!parts.matches() || lower.equals("elasticsearch-9")) {
      throw Code.INVALID_VALUE.refuse(
          "created_by is %s. Give opensearch, or the Elasticsearch release that created the index, such as elasticsearch-6.8 or elasticsearch-9.4.",
          Refusal.quote(name));
    }
    return new Engine(
        parts.group(1).equals("elasticsearch"),
        Integer.parseInt(parts.group(2)),
        parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)));
  }

  /** Reads {@code index.version.created}. */
  public static Engine ofVersionId(int id) {
    // This bit first: every OpenSearch id is also above the first modulo version.
    if ((id & OPENSEARCH_BIT) != 0) {
      int plain = id ^ OPENSEARCH_BIT;
      return new Engine(false, plain / 1_000_000, plain / 10_000 % 100);
    }
    int major = id / 1_000_000;
    if (major == 9) {
      // Since 8.11 these ids count index formats, not releases, so only the side of 9.4 is known.
      return new Engine(true, 9, id >= FIRST_MODULO_VERSION ? 4 : 0);
    }
    return new Engine(true, major, major == 8 && id >= 8_500_000 ? 11 : id / 10_000 % 100);
  }

  /** Whether the shard is the hash modulo the shard count, with no routing shards between. */
  public boolean routesByModulo() {
    return elasticsearch && atLeast(9, 4);
  }

  /** Whether the default routing shard count leaves room to split, and one shard splits freely. */
  public boolean splitsByDefault() {
    return !elasticsearch || major >= 7;
  }

  /** Whether the index's settings show a routing shard count that was set at creation. */
  public boolean showsRoutingShards() {
    return isOpenSearchSince(2, 19);
  }

  public boolean isOpenSearchSince(int sinceMajor, int sinceMinor) {
    return !elasticsearch && (major == 0 || atLeast(sinceMajor, sinceMinor));
  }

  /** Whether both route, and default, in the same way. */
  public boolean routesLike(Engine other) {
    return elasticsearch == other.elasticsearch
        && routesByModulo() == other.routesByModulo()
        && splitsByDefault() == other.splitsByDefault();
  }

  public String label() {
    String product = elasticsearch ? "elasticsearch" : "opensearch";
    return major == 0 ? product : product + "-" + major + "." + minor;
  }

  private boolean atLeast(int otherMajor, int otherMinor) {
    return major > otherMajor || (major == otherMajor && minor >= otherMinor);
  }
}
