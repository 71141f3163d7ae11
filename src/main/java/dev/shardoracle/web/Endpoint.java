package dev.shardoracle.web;

import dev.shardoracle.output.Format;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One path: what it takes and what it answers.
 *
 * @param formats those that it offers besides JSON
 * @param answerSchema the JSON answer's schema, among those in resources/openapi
 * @param exampleQuery a query that works on GET; empty if the path takes only POST
 * @param exampleBody JSON that works on POST
 */
record Endpoint(
    String path,
    String summary,
    String description,
    List<Format> formats,
    Map<String, Parameter> parameters,
    String answerSchema,
    String exampleQuery,
    String exampleBody) {

  static final List<Format> TABLES = List.of(Format.TEXT, Format.NDJSON, Format.CSV);

  private static final List<Parameter> PRESENTATION =
      List.of(
          Parameter.string("format", "The answer's format. Default json."),
          Parameter.flag("pretty", "Indents JSON."),
          Parameter.flag("v", "Adds a header to a text table."),
          Parameter.string("h", "The columns of a table, separated by commas."),
          Parameter.flag(
              "escape", "Escapes CSV cells that a spreadsheet would run. Default true."));

  /** Joins groups of parameters, and adds those of presentation, which every path takes. */
  static Map<String, Parameter> taking(List<List<Parameter>> groups) {
    Map<String, Parameter> byName = new LinkedHashMap<>();
    groups.forEach(group -> group.forEach(parameter -> byName.put(parameter.name(), parameter)));
    PRESENTATION.forEach(parameter -> byName.put(parameter.name(), parameter));
    return Collections.unmodifiableMap(byName);
  }

  List<String> formatLabels() {
    return Stream.concat(Stream.of(Format.JSON), formats.stream()).map(Format::label).toList();
  }

  /** A controller, which the OpenAPI description asks for its paths. */
  interface Source {
    List<Endpoint> endpoints();
  }
}
