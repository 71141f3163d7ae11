package dev.shardoracle.aggregation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An aggregation among its siblings.
 *
 * @param position its place in their {@link Partials}
 * @param meta what the request asked to have echoed, as plain maps and lists
 */
public record Named<P>(
    String name, int position, Aggregation<P> aggregation, @Nullable Object meta) {

  @SuppressWarnings("unchecked") // Only this aggregation fills that position.
  public P of(Partials partials) {
    return (P) partials.values().get(position);
  }

  public Result answer(Partials partials) {
    return partials.values().get(position) instanceof Result answer
        ? answer
        : aggregation.finish(of(partials));
  }

  /** The answer over these documents alone. */
  public Result answer(Documents documents) {
    return documents.scope().isExact()
        ? exact(documents, List.of())
        : aggregation.finish(aggregation.collect(documents));
  }

  public boolean isIdentity(Partials partials) {
    return aggregation.isIdentity(of(partials));
  }

  /** The partials after buckets have been ordered by this one. */
  public Partials afterReading(Partials partials) {
    return partials.with(position, aggregation.afterReading(of(partials)));
  }

  P merge(List<Partials> inputs, Merging merging) {
    return inputs.size() == 1 && !aggregation.mergesAlone()
        ? of(inputs.get(0))
        : merging.decorator().merge(aggregation, all(inputs), merging);
  }

  Result exact(Documents documents, List<Partials> given) {
    return aggregation.exact(documents, all(given));
  }

  Map<String, Object> describe(Partials partials, int buckets) {
    return aggregation.describe(of(partials), buckets);
  }

  private List<P> all(List<Partials> inputs) {
    List<P> partials = new ArrayList<>(inputs.size());
    inputs.forEach(input -> partials.add(of(input)));
    return partials;
  }
}
