package dev.shardoracle.testing;

import dev.shardoracle.ShardOracle;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** The service, running in this JVM on a free loopback port. */
public record Oracle(ConfigurableApplicationContext context) implements AutoCloseable {
  private static Oracle shared;

  /** A service with default settings, started once for all tests. */
  public static synchronized Http shared() {
    if (shared == null) {
      shared = start();
    }
    return shared.http();
  }

  /** A service of its own, with settings such as "--shard-oracle.limits.documents=5". */
  public static Oracle start(String... settings) {
    List<String> arguments =
        new ArrayList<>(List.of("--server.port=0", "--logging.level.root=warn"));
    arguments.addAll(List.of(settings));
    return new Oracle(SpringApplication.run(ShardOracle.class, arguments.toArray(String[]::new)));
  }

  public Http http() {
    return new Http(
        "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
  }

  @Override
  public void close() {
    context.close();
  }
}
