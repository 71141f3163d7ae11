package dev.shardoracle.web;

import dev.shardoracle.refusal.Limit;
import dev.shardoracle.refusal.Names;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/** The operator's limits. Those that all requests share follow the heap, unless they are set. */
@Component
final class LimitSettings {
  private static final String PREFIX = "shard-oracle.limits";
  static final String MEMORY = PREFIX + ".memory-bytes";
  static final String DISK = PREFIX + ".disk-bytes";
  private static final String HEAVY = PREFIX + ".heavy-requests";
  private static final String CONNECTIONS = PREFIX + ".connections";

  /** The service itself, and requests on their turn. */
  private static final long UNPOOLED_HEAP = 48L << 20;

  private final Binder settings;
  private final long heap = Runtime.getRuntime().maxMemory();
  private final int cores = Runtime.getRuntime().availableProcessors();

  LimitSettings(Environment environment) {
    settings = Binder.get(environment);
    requireKnownNames();
  }

  /** A misspelt limit would otherwise leave the default in force, unseen. */
  private void requireKnownNames() {
    List<String> known =
        Stream.concat(
                Stream.of(Limit.values()).map(Limit::setting),
                Stream.of(MEMORY, DISK, HEAVY, CONNECTIONS))
            .toList();
    Set<String> given =
        settings
            .bind(PREFIX, Bindable.mapOf(String.class, String.class))
            .orElseGet(Map::of)
            .keySet();
    for (String name : given) {
      String setting = PREFIX + "." + name;
      if (known.stream().map(LimitSettings::letters).noneMatch(letters(setting)::equals)) {
        throw new IllegalArgumentException(Names.unknown("setting", setting, known).detail());
      }
    }
  }

  private static String letters(String setting) {
    return setting.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
  }

  Map<Limit, Long> ofEachRequest() {
    Map<Limit, Long> limits = new EnumMap<>(Limit.class);
    for (Limit limit : Limit.values()) {
      limits.put(limit, amount(limit.setting(), limit.standard()));
    }
    return limits;
  }

  /** A quarter of the heap is left for connections, small requests and the collector's work. */
  long memoryBytes() {
    return amount(MEMORY, Math.max(8 << 20, heap * 3 / 4 - UNPOOLED_HEAP));
  }

  long memoryBytesKeptForSmall() {
    return heap / 16;
  }

  long diskBytes() {
    return amount(DISK, 4L << 30);
  }

  int heavyRequests() {
    return Math.toIntExact(amount(HEAVY, Math.min(within(2, 8, cores), perHeap(128 << 20, 2, 8))));
  }

  /** A connection in the middle of its headers holds about 160 KB. */
  int connections() {
    return Math.toIntExact(amount(CONNECTIONS, perHeap(320 << 10, 64, 8192)));
  }

  int turns() {
    return perHeap(16 << 20, 4, 64);
  }

  int waitingPlaces() {
    return within(1, 1024, connections() / 3);
  }

  /** Enough that probes and small requests find one while every waiting place is taken. */
  int threads() {
    return waitingPlaces() + 2 * turns();
  }

  private int perHeap(long bytesEach, int least, int most) {
    return within(least, most, heap / bytesEach);
  }

  private static int within(int least, int most, long value) {
    return (int) Math.max(least, Math.min(most, value));
  }

  /** A plain count, or a size such as 512MB. */
  private long amount(String name, long standard) {
    long amount =
        settings.bind(name, DataSize.class).orElseGet(() -> DataSize.ofBytes(standard)).toBytes();
    if (amount < 1) {
      throw new IllegalArgumentException(name + " is " + amount + ". Give 1 or more.");
    }
    return amount;
  }
}
