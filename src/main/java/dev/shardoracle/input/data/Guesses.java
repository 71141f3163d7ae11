package dev.shardoracle.input.data;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.index.Field;
import dev.shardoracle.index.FieldType;
import dev.shardoracle.index.Mapping;
import dev.shardoracle.input.Json;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Every type that dynamic mapping could give each unmapped field, with the first place that
 * suggests it. Blocks gather their own, so the outcome does not depend on which thread ran first.
 */
final class Guesses {
  /** The cluster's default for {@code index.mapping.total_fields.limit}. */
  private static final int MOST_FIELDS = 1000;

  private final Map<String, EnumMap<Guess, String>> places = new TreeMap<>();

  void add(String path, Guess guess, String place) {
    Mapping.steps(path); // The cluster checks a new field's whole path too.
    places.computeIfAbsent(path, unused -> new EnumMap<>(Guess.class)).putIfAbsent(guess, place);
    requireFew(places.size(), path, place);
  }

  void addAll(Guesses later) {
    later.places.forEach(
        (path, guesses) -> guesses.forEach((guess, place) -> add(path, guess, place)));
  }

  /** The declared fields and the guessed ones, refusing a field that has more than one guess. */
  Mapping settle(Schema schema, boolean withIds) {
    TreeMap<String, Field> fields = new TreeMap<>(schema.leaves());
    schema
        .multiFields()
        .values()
        .forEach(further -> further.forEach(field -> fields.put(field.name(), field)));
    Set<String> objects = new HashSet<>(schema.objects().keySet());
    objects.remove("");
    SortedSet<String> dynamic = new TreeSet<>();
    int count = fields.size() + objects.size();
    requireUnambiguous();
    for (Map.Entry<String, EnumMap<Guess, String>> entry : places.entrySet()) {
      Guess guess = Collections.max(entry.getValue().keySet());
      List<Field> guessed = guess.fields(entry.getKey());
      guessed.forEach(field -> fields.put(field.name(), field));
      guessed.forEach(field -> dynamic.add(field.name()));
      if (guess == Guess.OBJECT) {
        objects.add(entry.getKey());
      }
      count += Math.max(1, guessed.size());
      requireFew(count, entry.getKey(), requireNonNull(entry.getValue().get(guess)));
    }
    if (withIds) {
      fields.put(Mapping.ID, Field.of(Mapping.ID, FieldType.KEYWORD));
    }
    return new Mapping(fields, objects, dynamic);
  }

  private void requireUnambiguous() {
    List<String> conflicts = new ArrayList<>();
    List<Field> widest = new ArrayList<>();
    places.forEach(
        (path, guesses) -> {
          if (guesses.size() > 1 && guesses.containsKey(Guess.OBJECT)) {
            throw Code.INVALID_DOCUMENT.refuse(
                "%s, so the cluster would reject one of them. Rename one.",
                describe(path, guesses));
          }
          if (guesses.size() > 1) {
            conflicts.add(describe(path, guesses));
            widest.addAll(widest(guesses.keySet()).fields(path));
          }
        });
    if (!conflicts.isEmpty()) {
      throw Code.AMBIGUOUS_MAPPING.refuse(
          "%s. On a cluster the first to arrive decides. Choose, by adding for example \"mappings\": %s",
          String.join("; ", conflicts.subList(0, Math.min(conflicts.size(), 5))),
          Json.MAPPER.writeValueAsString(MappingsPrinter.print(widest)));
    }
  }

  /** A type that takes the values of all these. */
  private static Guess widest(Set<Guess> guesses) {
    return EnumSet.of(Guess.LONG, Guess.FLOAT, Guess.DOUBLE).containsAll(guesses)
        ? Guess.DOUBLE
        : Guess.TEXT;
  }

  private static String describe(String path, Map<Guess, String> guesses) {
    StringJoiner text =
        new StringJoiner(" and as ", "The field " + Refusal.quote(path) + " maps as ", "");
    guesses.forEach(
        (guess, place) ->
            text.add(guess.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " at " + place));
    return text.toString();
  }

  private static void requireFew(int fields, String path, String place) {
    if (fields > MOST_FIELDS) {
      throw Code.INVALID_DOCUMENT.refuse(
          "With %s, at %s, the mapping has over %d fields, which the cluster rejects. Send fewer, or set \"dynamic\": false in mappings.",
          Refusal.quote(path), place, MOST_FIELDS);
    }
  }
}
