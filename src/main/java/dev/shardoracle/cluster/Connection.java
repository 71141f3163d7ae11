package dev.shardoracle.cluster;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** Where the cluster is, and how to be let in. No record, so that it prints no credentials. */
public final class Connection {
  private static final Pattern HEADER_VALUE = Pattern.compile("[\\x20-\\x7e]+");

  private final String url;
  private final @Nullable String authorization;
  private final List<String> secrets = new ArrayList<>();
  private final @Nullable SSLContext tls;
  private final Duration timeout;

  /**
   * Takes credentials in at most one form: in the URL, as a name and password, or as a whole
   * header. Its errors name the setting, never the value.
   */
  public Connection(
      String address,
      @Nullable String username,
      @Nullable String password,
      @Nullable String header,
      @Nullable SSLContext tls,
      Duration timeout) {
    URI uri = parse(address);
    String authority = uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
    url = uri.getScheme() + "://" + authority + uri.getRawPath().replaceFirst("/+$", "");
    require(
        (username == null) == (password == null),
        "Give SHARD_ORACLE_CLUSTER_USERNAME and SHARD_ORACLE_CLUSTER_PASSWORD together.");
    require(
        Stream.of(uri.getUserInfo(), username, header).filter(Objects::nonNull).count() <= 1,
        "Give the cluster's credentials once: in SHARD_ORACLE_CLUSTER_URL, as SHARD_ORACLE_CLUSTER_USERNAME and _PASSWORD, or as SHARD_ORACLE_CLUSTER_AUTHORIZATION.");
    require(
        header == null || HEADER_VALUE.matcher(header).matches(),
        "SHARD_ORACLE_CLUSTER_AUTHORIZATION must be one line of ASCII.");
    require(
        tls == null || uri.getScheme().equals("https"),
        "SHARD_ORACLE_CLUSTER_SSL_BUNDLE is set, so SHARD_ORACLE_CLUSTER_URL must start with https://.");
    require(
        timeout.toMillis() > 0, "SHARD_ORACLE_CLUSTER_TIMEOUT must be above zero, such as 10s.");
    String basic = username != null ? username + ":" + password : uri.getUserInfo();
    authorization =
        basic == null
            ? header
            : "Basic " + Base64.getEncoder().encodeToString(basic.getBytes(StandardCharsets.UTF_8));
    if (authorization != null) {
      secrets.add(authorization.substring(authorization.indexOf(' ') + 1));
    }
    if (basic != null) {
      secrets.add(basic.substring(basic.indexOf(':') + 1));
    }
    this.tls = tls;
    this.timeout = timeout;
  }

  /** The URL without credentials or a last slash. */
  String url() {
    return url;
  }

  @Nullable String authorization() {
    return authorization;
  }

  @Nullable SSLContext tls() {
    return tls;
  }

  Duration timeout() {
    return timeout;
  }

  /** Text from the cluster, or from a proxy before it, which may echo what it was sent. */
  String withoutSecrets(String text) {
    String clean = text;
    for (String secret : secrets) {
      clean = secret.isEmpty() ? clean : clean.replace(secret, "***");
    }
    return clean;
  }

  private static URI parse(String address) {
    String rule =
        "SHARD_ORACLE_CLUSTER_URL must be like https://host:9200, with no query or fragment.";
    URI uri;
    try {
      uri = new URI(address);
    } catch (URISyntaxException quotesTheAddress) {
      throw new IllegalArgumentException(rule);
    }
    require(
        ("http".equals(uri.getScheme()) || "https".equals(uri.getScheme()))
            && uri.getHost() != null
            && uri.getRawQuery() == null
            && uri.getRawFragment() == null,
        rule);
    return uri;
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalArgumentException(rule);
    }
  }
}
