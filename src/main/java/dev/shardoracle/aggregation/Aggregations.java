package dev.shardoracle.aggregation;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sibling aggregations: those of a request, or those inside each bucket of another. */
public record Aggregations(List<Named<?>> members) {
  public static final Aggregations NONE = new Aggregations(List.of());

  /** The heap that a small partial and its place in a list take. */
  private static final int PARTIAL_BYTES = 72;

  private static final int MANY_DOCUMENTS = 1000;

  public boolean isEmpty() {
    return members.isEmpty();
  }

  public @Nullable Named<?> named(String name) {
    return members.stream().filter(member -> member.name().equals(name)).findAny().orElse(null);
  }

  /** These and all that are nested in them. */
  public Stream<Aggregation<?>> flattened() {
    return members.stream()
        .<Aggregation<?>>map(Named::aggregation)
        .flatMap(one -> Stream.concat(Stream.of(one), one.subs().flattened()));
  }

  /** Whether no shard may be skipped or answer null. The cluster asks the top level only. */
  public boolean visitAllDocuments() {
    return members.stream().anyMatch(member -> member.aggregation().visitsAllDocuments());
  }

  public Partials identity() {
    return each(member -> member.aggregation().identity());
  }

  public boolean isIdentity(Partials partials) {
    return members.stream().allMatch(member -> member.isIdentity(partials));
  }

  /** Partials in a slice's scope, and exact answers in the scope of the whole index. */
  public Partials collect(Documents documents) {
    documents.scope().allowance().take((long) PARTIAL_BYTES * members.size());
    return documents.scope().isExact()
        ? exact(documents, List.of())
        : each(member -> member.aggregation().collect(timed(documents)));
  }

  public Partials merge(List<Partials> inputs, Merging merging) {
    merging.allowance().take((long) PARTIAL_BYTES * members.size());
    return each(member -> member.merge(inputs, merging));
  }

  public Partials exact(Documents documents, List<Partials> given) {
    return each(member -> member.exact(timed(documents), given));
  }

  /** The answers by name, in the cluster's shape. */
  public Map<String, Object> json(Partials partials) {
    Map<String, Object> answers = new LinkedHashMap<>();
    for (Named<?> member : members) {
      Map<String, Object> answer = new LinkedHashMap<>();
      if (member.meta() != null) {
        answer.put("meta", member.meta());
      }
      answer.putAll(member.answer(partials).json());
      answers.put(member.name(), answer);
    }
    return answers;
  }

  public Map<String, Object> describe(Partials partials, int buckets) {
    Map<String, Object> described = new LinkedHashMap<>();
    members.forEach(member -> described.put(member.name(), member.describe(partials, buckets)));
    return described;
  }

  private static Documents timed(Documents documents) {
    if (documents.size() > MANY_DOCUMENTS) {
      documents.scope().allowance().budget().checkTime();
    }
    return documents;
  }

  private Partials each(Function<Named<?>, Object> result) {
    if (members.isEmpty()) {
      return Partials.NONE;
    }
    Object[] results = new Object[members.size()];
    Arrays.setAll(results, position -> result.apply(members.get(position)));
    return new Partials(List.of(results));
  }
}
