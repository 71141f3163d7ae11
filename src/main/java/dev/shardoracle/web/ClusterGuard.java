package dev.shardoracle.web;

import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Who may make a call that reaches the cluster, and so acts with the service's credentials. */
final class ClusterGuard {
  /** By spelling alone: a name that merely resolves to loopback is how a web page gets in. */
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile(
          "(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1\\]|\\[0:0:0:0:0:0:0:1\\])(:\\d{1,5})?");

  private static final String SCHEME = "Bearer ";

  private final byte @Nullable [] token;
  private final boolean loopback;

  /** {@code address} is the one that the service listens on; null for all. */
  ClusterGuard(@Nullable InetAddress address, @Nullable String token) {
    this.loopback = address != null && address.isLoopbackAddress();
    this.token = token == null ? null : token.getBytes(StandardCharsets.UTF_8);
    if (!loopback && token == null) {
      throw new IllegalArgumentException(
          "A cluster is configured and the service listens beyond loopback, so anyone could read the cluster through it. Set SHARD_ORACLE_TOKEN, or set SERVER_ADDRESS to 127.0.0.1.");
    }
  }

  /** Why a request with these headers may not reach the cluster; null if it may. */
  @Nullable Refusal objection(@Nullable String host, @Nullable String authorization) {
    if (loopback && host != null && !LOOPBACK_HOST.matcher(host).matches()) {
      return Code.FOREIGN_HOST.refuse(
          "The Host header is %s, and calls that read the cluster must be addressed to localhost, 127.0.0.1 or [::1].",
          Refusal.quote(host));
    }
    if (token != null && !carries(authorization, token)) {
      return Code.UNAUTHORIZED.refuse(
          "This call reads the cluster, and needs the header Authorization: Bearer TOKEN, with the service's SHARD_ORACLE_TOKEN.");
    }
    return null;
  }

  private static boolean carries(@Nullable String authorization, byte[] token) {
    return authorization != null
        && authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
        && MessageDigest.isEqual(
            authorization.substring(SCHEME.length()).strip().getBytes(StandardCharsets.ISO_8859_1),
            token);
  }
}
