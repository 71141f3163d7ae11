package dev.shardoracle.testing;

import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Short ways to write /reduce requests in tests. JSON is written with single quotes. */
public final class Reduce {
  private Reduce() {}

  public static JsonNode json(String text) {
    return Http.JSON.readTree(text.replace('\'', '"'));
  }

  /** Posts an object with these members. */
  public static Http.Reply post(String query, String members) {
    return Oracle.shared().post("/reduce" + query, "{" + members.replace('\'', '"') + "}");
  }

  /** The members that give shards, one a word, whose letters are each a document's keyword k. */
  public static String letters(String words) {
    return "'mappings': {'properties': {'k': {'type': 'keyword'}}}, 'shards': "
        + Stream.of(words.split(" ", -1))
            .map(word -> word.chars().mapToObj(letter -> "{'k': '" + (char) letter + "'}").toList())
            .toList();
  }

  /** The member that asks for one aggregation, a, of the field value. */
  public static String metric(String type) {
    return "'aggs': {'a': {'" + type + "': {'field': 'value'}}}";
  }

  /** The member that asks for terms, a, of the field k. */
  public static String terms(String options) {
    return "'aggs': {'a': {'terms': {'field': 'k', " + options + "}}}";
  }
}
