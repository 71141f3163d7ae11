package dev.shardoracle.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Capacity;
import dev.shardoracle.refusal.Pool;
import dev.shardoracle.routing.RoutingHash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class LedgerTest {
  private static final long SEED = Long.getLong("seed", 7);

  @Test
  void findsWhatAMapOfEveryIdFinds() throws IOException {
    Random random = new Random(SEED);
    Map<String, List<Findings.Copy>> expected = new HashMap<>();
    Map<String, List<Findings.Copy>> found = new HashMap<>();
    Pool endless = new Pool("space", "nothing", Long.MAX_VALUE, 0);
    Semaphore places = new Semaphore(3);
    Budget budget = new Budget(Map.of(), new Capacity(endless, endless, places, places, places));
    try (Ledger ledger = new Ledger(300_000, budget)) {
      for (int entry = 0; entry < 300_000; entry++) {
        String id = "é😀" + random.nextInt(5_000_000);
        String routing =
            entry % 50_000 == 0 ? "r".repeat(30_000) : random.nextBoolean() ? null : "r" + entry;
        ledger.add(id, routing, entry % 300);
        expected
            .computeIfAbsent(id, absent -> new ArrayList<>())
            .add(new Findings.Copy(entry % 300, routing));
      }
      ledger.forEachDuplicate(
          duplicate -> assertThat(found.put(duplicate.id(), duplicate.copies())).isNull());
    }
    assertThat(expected.keySet().stream().map(RoutingHash::of).distinct().count())
        .as("distinct ids share a hash")
        .isLessThan(expected.size());
    expected.values().removeIf(copies -> copies.size() == 1);
    assertThat(found).as("seed %d", SEED).isNotEmpty().isEqualTo(expected);
  }
}
