package dev.shardoracle.benchmark;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Times two ways of doing one job, turn about, and prints their ratio with its spread. */
final class Race {
  private static final int ROUNDS = Integer.getInteger("rounds", 5);
  private static final int WARM_UPS = 3;
  private static final int MOST_WARM_UPS = 30;
  private static final int WARM_UP_SECONDS = 5;

  /** Does the job once, checks its answer, and returns the seconds that the job alone took. */
  interface Run {
    double seconds() throws Exception;
  }

  private Race() {}

  static void heading(String title) {
    System.out.printf(
        "%n%s%n%n| Job | Ours | Peer | Times as fast (range) | Must reach |%n|---|---|---|---|---|%n",
        title);
  }

  static void run(String job, String target, Run ours, Run peer) throws Exception {
    double[][] seconds = new double[3][ROUNDS];
    warmUp(ours);
    warmUp(peer);
    for (int slot = 0; slot < ROUNDS; slot++) {
      settle();
      seconds[0][slot] = ours.seconds();
      settle();
      seconds[1][slot] = peer.seconds();
      seconds[2][slot] = seconds[1][slot] / seconds[0][slot];
    }
    Arrays.stream(seconds).forEach(Arrays::sort);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %.2f (%.2f to %.2f) | %s |%n",
        job,
        time(seconds[0][ROUNDS / 2]),
        time(seconds[1][ROUNDS / 2]),
        seconds[2][ROUNDS / 2],
        seconds[2][0],
        seconds[2][ROUNDS - 1],
        target);
  }

  /** Both sides get the same time for their compilers, however short one run is. */
  private static void warmUp(Run run) throws Exception {
    double spent = 0;
    for (int runs = 0;
        runs < WARM_UPS || (runs < MOST_WARM_UPS && spent < WARM_UP_SECONDS);
        runs++) {
      long began = System.nanoTime();
      run.seconds();
      spent += (System.nanoTime() - began) / 1e9;
    }
  }

  /**
   * A JVM goes on compiling and collecting after its turn, which must not be charged to the other.
   */
  private static void settle() throws InterruptedException {
    OperatingSystemMXBean machine =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    machine.getCpuLoad();
    int tries = 0;
    do {
      Thread.sleep(100);
    } while (machine.getCpuLoad() > 0.15 && ++tries < 20);
  }

  /** The median of each of several jobs. They take turns, so that noise falls on all alike. */
  static double[] inTurns(List<Run> runs) throws Exception {
    double[][] seconds = new double[runs.size()][ROUNDS];
    for (int round = -WARM_UPS; round < ROUNDS; round++) {
      for (int job = 0; job < runs.size(); job++) {
        seconds[job][Math.max(0, round)] = runs.get(job).seconds();
      }
    }
    Arrays.stream(seconds).forEach(Arrays::sort);
    return Arrays.stream(seconds).mapToDouble(sorted -> sorted[ROUNDS / 2]).toArray();
  }

  static String time(double seconds) {
    if (seconds < 0.001) {
      return String.format(Locale.ROOT, "%.0f µs", seconds * 1e6);
    }
    return seconds < 1
        ? String.format(Locale.ROOT, seconds < 0.01 ? "%.1f ms" : "%.0f ms", seconds * 1e3)
        : String.format(Locale.ROOT, "%.2f s", seconds);
  }
}
