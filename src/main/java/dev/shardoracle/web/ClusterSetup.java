package dev.shardoracle.web;

import static java.util.Objects.requireNonNullElse;

import dev.shardoracle.cluster.Cluster;
import dev.shardoracle.cluster.Connection;
import java.net.InetAddress;
import java.time.temporal.ChronoUnit;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** Reads the operator's settings for the cluster. An empty setting is an absent one. */
@Configuration(proxyBeanMethods = false)
class ClusterSetup {
  private static final String PREFIX = "shard-oracle.cluster.";

  @Bean
  @Nullable LiveCluster liveCluster(Environment environment, SslBundles bundles) {
    // No placeholders are resolved, so that a password may contain "${".
    Binder settings = new Binder(ConfigurationPropertySources.get(environment));
    String url = line(settings, PREFIX + "url");
    if (url == null) {
      return null;
    }
    InetAddress address =
        Binder.get(environment).bind("server.address", InetAddress.class).orElse(null);
    ClusterGuard guard = new ClusterGuard(address, line(settings, "shard-oracle.token"));
    String bundle = line(settings, PREFIX + "ssl-bundle");
    String timeout = requireNonNullElse(line(settings, PREFIX + "timeout"), "10s");
    Connection connection =
        new Connection(
            url,
            line(settings, PREFIX + "username"),
            line(settings, PREFIX + "password"),
            line(settings, PREFIX + "authorization"),
            bundle == null ? null : bundles.getBundle(bundle).createSslContext(),
            DurationStyle.detectAndParse(timeout, ChronoUnit.SECONDS));
    return new LiveCluster(new Cluster(connection), guard);
  }

  /** A secret that was saved from a file often ends in a newline. */
  private static @Nullable String line(Binder settings, String name) {
    String value = StringUtils.chomp(settings.bind(name, String.class).orElse(""));
    return value == null || value.isBlank() ? null : value;
  }
}
