package dev.shardoracle.input.documents;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.routing.Document;
import java.util.ArrayList;
import java.util.List;

/** Reads documents given as {@code id=} and {@code routing=}. */
public final class QueryDocuments {
  private QueryDocuments() {}

  public static List<Document> read(Fields options) {
    List<String> ids = options.strings("id");
    List<String> routings = options.strings("routing");
    List<String> observed = options.strings("observed_shard");
    if (!ids.isEmpty() && routings.size() > 1) {
      throw Code.CONFLICTING_INPUT.refuse(
          "routing is given %d times beside id. Give one routing for all the ids, or POST docs that each have their own.",
          routings.size());
    }
    int count = ids.isEmpty() ? routings.size() : ids.size();
    if (!observed.isEmpty() && observed.size() != count) {
      throw Code.CONFLICTING_INPUT.refuse(
          "observed_shard is given %d times for %d documents. Give one for each, in the same order.",
          observed.size(), count);
    }
    List<Document> documents = new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      String id = ids.isEmpty() ? null : ids.get(index);
      String routing = routings.isEmpty() ? null : routings.get(ids.isEmpty() ? index : 0);
      documents.add(
          DocumentFields.requireKey(
              DocumentFields.document(
                  id, routing, null, observed.isEmpty() ? null : observed.get(index))));
    }
    return documents;
  }
}
