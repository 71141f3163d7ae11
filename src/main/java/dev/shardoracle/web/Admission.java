package dev.shardoracle.web;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Capacity;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Pool;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/** Gives each request its budget, from the operator's limits and what all requests share. */
@Component
final class Admission {
  private final Map<Limit, Long> limits;
  private final Capacity capacity;

  Admission(LimitSettings settings, MeterRegistry meters) {
    limits = settings.ofEachRequest();
    Pool memory =
        new Pool(
            "memory",
            "the heap (-Xmx), or " + LimitSettings.MEMORY,
            settings.memoryBytes(),
            settings.memoryBytesKeptForSmall());
    Pool disk = new Pool("temporary disk", LimitSettings.DISK, settings.diskBytes(), 0);
    capacity =
        new Capacity(
            gauged(memory, "shard.oracle.memory.reserved", meters),
            gauged(disk, "shard.oracle.disk.reserved", meters),
            places(settings.heavyRequests(), "shard.oracle.heavy.requests", meters),
            places(settings.waitingPlaces(), "shard.oracle.waiting.requests", meters),
            new Semaphore(settings.turns()));
  }

  Budget open() {
    return new Budget(limits, capacity);
  }

  private static Pool gauged(Pool pool, String name, MeterRegistry meters) {
    Gauge.builder(name, pool, Pool::used).baseUnit("bytes").register(meters);
    return pool;
  }

  private static Semaphore places(int count, String name, MeterRegistry meters) {
    Semaphore places = new Semaphore(count);
    Gauge.builder(name, places, free -> count - free.availablePermits()).register(meters);
    return places;
  }
}
