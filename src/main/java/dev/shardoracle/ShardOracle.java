package dev.shardoracle;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

/** Starts the service. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public class ShardOracle {
  public static void main(String[] arguments) {
    SpringApplication.run(ShardOracle.class, arguments);
  }
}
