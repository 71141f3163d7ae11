package dev.shardoracle.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Every form of input and output, at three sizes, by the bytes that it reads and writes. */
final class FormatJobs {
  private static final int[] SIZES = {100, 100_000, 1_000_000};

  /** A form of input: how to send {@code count} documents, and the key of each. */
  private record Form(
      String name,
      String type,
      String head,
      IntFunction<String> line,
      String tail,
      IntFunction<String> key) {}

  /** One path, form and format. */
  private record Job(String path, Form form, String format) {}

  private FormatJobs() {}

  static void run(Bench bench) throws Exception {
    long seed = bench.random().nextLong();
    IntFunction<String> id = number -> Ids.UUIDS.id(seed, number);
    IntFunction<String> tenant = number -> "tenant-" + id.apply(number).substring(0, 3);
    Form lines = new Form("text", "text/plain", "", number -> id.apply(number) + "\n", "", id);
    List<Form> forms =
        List.of(
            lines,
            new Form("multipart text", "", "", lines.line, "", id),
            new Form("CSV", "text/csv", "id\n", lines.line, "", id),
            new Form(
                "JSON",
                "application/json",
                "[",
                number -> (number == 0 ? "\"" : ",\"") + id.apply(number) + "\"",
                "]",
                id),
            new Form(
                "CSV with routing",
                "text/csv",
                "id,routing\n",
                number -> id.apply(number) + "," + tenant.apply(number) + "\n",
                "",
                tenant),
            new Form(
                "JSON with routing",
                "application/json",
                "[",
                number ->
                    (number == 0 ? "" : ",")
                        + "{\"id\":\""
                        + id.apply(number)
                        + "\",\"routing\":\""
                        + tenant.apply(number)
                        + "\"}",
                "]",
                tenant),
            new Form(
                "_bulk",
                "application/x-ndjson",
                "",
                number ->
                    "{\"index\":{\"_id\":\""
                        + id.apply(number)
                        + "\"}}\n{\"price\":"
                        + number
                        + "}\n",
                "",
                id));

    List<Job> jobs = new ArrayList<>();
    forms.forEach(form -> jobs.add(new Job("/route", form, "json")));
    Stream.of("ndjson", "text", "csv")
        .forEach(format -> jobs.add(new Job("/route", lines, format)));
    forms.forEach(form -> jobs.add(new Job("/route/distribution", form, "json")));
    jobs.add(new Job("/split-plan", lines, "json"));

    double[][] seconds = new double[SIZES.length][];
    Map<Job, Long> bytes = new HashMap<>();
    // The largest first, since it warms the code for the others.
    for (int size = SIZES.length - 1; size >= 0; size--) {
      Map<Form, Path> files = new HashMap<>();
      for (Form form : forms) {
        files.put(
            form, bench.file(form.name + ".txt", form.head, SIZES[size], form.line, form.tail));
      }
      List<Race.Run> runs = new ArrayList<>();
      for (Job job : jobs) {
        Path file = files.get(job.form);
        Race.Run checked = checked(bench, job, file, SIZES[size]);
        runs.add(
            () -> {
              double taken = checked.seconds();
              bytes.merge(job, Files.size(file) + Files.size(bench.answer()), Math::max);
              return taken;
            });
      }
      seconds[size] = Race.inTurns(runs);
    }
    print(jobs, seconds, bytes);
  }

  private static Race.Run checked(Bench bench, Job job, Path file, int count) {
    String url =
        bench.oracle().base()
            + job.path
            + "?number_of_shards=8&format="
            + job.format
            + (job.path.equals("/split-plan") ? "&target_shards=16" : "");
    List<String> upload =
        job.form.type.isEmpty()
            ? List.of("-F", "docs=@" + file)
            : Bench.upload(file, job.form.type);
    if (!job.path.equals("/route/distribution")) {
      return Answers.withRows(
          bench, url, upload, count, number -> Ids.shard(job.form.key.apply(number), 8));
    }
    long[] expected = Ids.counts(count, 8, job.form.key);
    return () -> {
      double taken = bench.curl(url, upload);
      Answers.requireCounts(bench, expected);
      return taken;
    };
  }

  private static void print(List<Job> jobs, double[][] seconds, Map<Job, Long> bytes) {
    System.out.printf(
        "%nFormats, on UUIDs%n%n| Path | In | Out | 100 documents | 100,000 | 1,000,000 | Ten times costs | ns a byte |%n|---|---|---|---|---|---|---|---|%n");
    for (int row = 0; row < jobs.size(); row++) {
      Job job = jobs.get(row);
      System.out.printf(
          Locale.ROOT,
          "| `%s` | %s | %s | %s | %s | %s | %.1f | %.1f |%n",
          job.path,
          job.form.name,
          job.format,
          Race.time(seconds[0][row]),
          Race.time(seconds[1][row]),
          Race.time(seconds[2][row]),
          seconds[2][row] / seconds[1][row],
          seconds[2][row] * 1e9 / bytes.get(job));
    }
  }
}
