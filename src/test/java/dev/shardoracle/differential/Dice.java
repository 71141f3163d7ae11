package dev.shardoracle.differential;

import dev.shardoracle.testing.Http;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Seeded choices, and the JSON objects that generators build from them. */
public record Dice(Random random) {
  public Dice(long seed) {
    this(new Random(seed));
  }

  /** An object from alternating names and values. */
  public static ObjectNode object(Object... pairs) {
    ObjectNode object = Http.JSON.createObjectNode();
    for (int at = 0; at < pairs.length; at += 2) {
      object.set((String) pairs[at], Http.JSON.valueToTree(pairs[at + 1]));
    }
    return object;
  }

  /** Both ends included. */
  public int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  public boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  public Object any(Object... choices) {
    return choices[random.nextInt(choices.length)];
  }

  public <T> List<T> several(int least, int most, Supplier<T> one) {
    return Stream.generate(one).limit(between(least, most)).toList();
  }

  /** Sets a member once in so many times. */
  public void maybe(int times, ObjectNode object, String name, Supplier<Object> value) {
    if (oneIn(times)) {
      object.set(name, Http.JSON.valueToTree(value.get()));
    }
  }
}
