package dev.shardoracle.web;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Pool;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/** Gives each request its budget, from the operator's limits and what all requests share. */
@Component
final class Admission {
  private static final String MEMORY = "shard-oracle.limits.memory-bytes";
  private static final String DISK = "shard-oracle.limits.disk-bytes";
  private static final String HEAVY = "shard-oracle.limits.heavy-requests";

  /** The service itself, small requests, and room for the collector to work in. */
  private static final long UNPOOLED_HEAP = 64L << 20;

  private final Map<Limit, Long> limits = new EnumMap<>(Limit.class);
  private final Pool memory;
  private final Pool disk;
  private final Semaphore heavyPlaces;

  Admission(Environment environment, MeterRegistry meters) {
    Binder settings = Binder.get(environment);
    for (Limit limit : Limit.values()) {
      limits.put(limit, amount(settings, limit.setting(), limit.standard()));
    }
    Runtime runtime = Runtime.getRuntime();
    memory =
        new Pool(
            "memory",
            "the heap (-Xmx), or " + MEMORY,
            amount(
                settings, MEMORY, Math.max(1 << 20, runtime.maxMemory() * 7 / 8 - UNPOOLED_HEAP)));
    disk = new Pool("temporary disk", DISK, amount(settings, DISK, 4L << 30));
    int places =
        Math.toIntExact(
            amount(settings, HEAVY, Math.max(2, Math.min(8, runtime.availableProcessors()))));
    heavyPlaces = new Semaphore(places);
    Gauge.builder("shard.oracle.memory.reserved", memory, Pool::used)
        .baseUnit("bytes")
        .register(meters);
    Gauge.builder("shard.oracle.disk.reserved", disk, Pool::used)
        .baseUnit("bytes")
        .register(meters);
    Gauge.builder(
            "shard.oracle.heavy.requests", heavyPlaces, free -> places - free.availablePermits())
        .register(meters);
  }

  Budget open() {
    return new Budget(limits, memory, disk, heavyPlaces);
  }

  /** A plain count, or a size such as 512MB. */
  private static long amount(Binder settings, String name, long standard) {
    long amount =
        settings.bind(name, DataSize.class).orElseGet(() -> DataSize.ofBytes(standard)).toBytes();
    if (amount < 1) {
      throw new IllegalArgumentException(name + " is " + amount + ". Give 1 or more.");
    }
    return amount;
  }
}
