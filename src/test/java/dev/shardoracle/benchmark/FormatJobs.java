package dev.shardoracle.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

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

    System.out.printf(
        "%nFormats, on UUIDs%n%n| Path | In | Out | 100 documents | 100,000 | 1,000,000 | Ten times costs | ns a byte |%n|---|---|---|---|---|---|---|---|%n");
    for (Form form : forms) {
      row(bench, "/route", form, "json");
    }
    for (String format : List.of("ndjson", "text", "csv")) {
      row(bench, "/route", lines, format);
    }
    for (Form form : forms) {
      row(bench, "/route/distribution", form, "json");
    }
    row(bench, "/split-plan", lines, "json");
  }

  private static void row(Bench bench, String path, Form form, String format) throws Exception {
    String url =
        bench.oracle().base()
            + path
            + "?number_of_shards=8&format="
            + format
            + (path.equals("/split-plan") ? "&target_shards=16" : "");
    double[] seconds = new double[SIZES.length];
    long bytes = 0;
    // The largest first, since it warms the code for the others.
    for (int size = SIZES.length - 1; size >= 0; size--) {
      int count = SIZES[size];
      Path file = bench.file("documents.txt", form.head, count, form.line, form.tail);
      List<String> upload =
          form.type.isEmpty() ? List.of("-F", "docs=@" + file) : Bench.upload(file, form.type);
      if (path.equals("/route/distribution")) {
        long[] expected = Ids.counts(count, 8, form.key);
        seconds[size] =
            Race.alone(
                () -> {
                  double taken = bench.curl(url, upload);
                  Answers.requireCounts(bench, expected);
                  return taken;
                });
      } else {
        seconds[size] =
            Race.alone(
                Answers.withRows(
                    bench, url, upload, count, number -> Ids.shard(form.key.apply(number), 8)));
      }
      bytes = Math.max(bytes, Files.size(file) + Files.size(bench.answer()));
    }
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %s | %s | %s | %s | %s | %.1f | %.1f |%n",
        path,
        form.name,
        format,
        Race.time(seconds[0]),
        Race.time(seconds[1]),
        Race.time(seconds[2]),
        seconds[2] / seconds[1],
        seconds[2] * 1e9 / bytes);
  }
}
