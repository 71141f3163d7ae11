package dev.shardoracle.input.data;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.index.Mapping;
import dev.shardoracle.input.data.Schema.Dynamic;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.SerializedString;

/**
 * A key as it is spelled in sources, dots and all, and what the schema makes of it. One block grows
 * a tree of these as it meets keys, so that the schema is asked once for each.
 */
final class Member {
  /** The cluster's default for {@code index.mapping.depth.limit}. */
  private static final int DEEPEST = 20;

  enum Kind {
    LEAF,
    OBJECT,
    UNMAPPED,
    /** The number of documents that this one stands for in a bucket. */
    DOC_COUNT,
    IGNORED,
    /** Unmapped, in a strict object. */
    FORBIDDEN,
    /** Its dotted name passes through a leaf. */
    INSIDE_LEAF
  }

  final SerializedString key;
  final String path;
  final Kind kind;

  /** The rule for its own members, if it turns out to be an object. */
  final Dynamic rule;

  /** The unmapped objects that its dotted name passes through; emptied once they are guessed. */
  final List<String> implied;

  final Map<String, Member> members = new HashMap<>();

  /**
   * Documents mostly repeat their keys in order, and confirming a key is cheaper than finding it.
   */
  @Nullable Member likelyFirst;

  @Nullable Member likelyNext;

  /** The last object that had this key, to find duplicates. */
  int seenIn;

  /** The guess that {@link #writers} serve, if the field is unmapped. */
  @Nullable Guess guess;

  FieldWriter @Nullable [] writers;

  private Member(String key, String path, Kind kind, Dynamic rule, List<String> implied) {
    this.key = new SerializedString(key);
    this.path = path;
    this.kind = kind;
    this.rule = rule;
    this.implied = implied;
  }

  static Member root(Schema schema) {
    return new Member("", "", Kind.OBJECT, requireNonNull(schema.objects().get("")), List.of());
  }

  Member resolve(String name, Schema schema) {
    if (path.isEmpty() && name.equals(Mapping.DOC_COUNT)) {
      return new Member(name, name, Kind.DOC_COUNT, rule, List.of());
    }
    String at = path;
    Kind found = Kind.OBJECT;
    Dynamic inForce = rule;
    List<String> unmapped = new ArrayList<>();
    for (String step : Mapping.steps(name)) {
      if (found == Kind.UNMAPPED) {
        unmapped.add(at);
      }
      at = Schema.join(at, step);
      requireOwnName(at);
      if (found == Kind.LEAF) {
        found = Kind.INSIDE_LEAF;
      } else if (found == Kind.OBJECT || found == Kind.UNMAPPED) {
        found = kindOf(at, inForce, schema);
        inForce = schema.objects().getOrDefault(at, inForce);
      }
      if (!unmapped.isEmpty()) {
        requireShallow(unmapped.get(unmapped.size() - 1));
      }
    }
    return new Member(name, at, found, inForce, unmapped);
  }

  private static Kind kindOf(String path, Dynamic parent, Schema schema) {
    if (schema.leaves().containsKey(path)) {
      return Kind.LEAF;
    }
    Dynamic own = schema.objects().get(path);
    if (own != null) {
      return own == Dynamic.DISABLED ? Kind.IGNORED : Kind.OBJECT;
    }
    return switch (parent) {
      case TRUE -> Kind.UNMAPPED;
      case FALSE, DISABLED -> Kind.IGNORED;
      case STRICT, INHERITED_STRICT -> Kind.FORBIDDEN;
    };
  }

  static void requireShallow(String object) {
    if (object.chars().filter(character -> character == '.').count() + 2 > DEEPEST) {
      throw Code.INVALID_DOCUMENT.refuse(
          "The object %s is past the mapping depth of %d, so the cluster would reject it. Flatten it.",
          Refusal.quote(object), DEEPEST);
    }
  }

  private static void requireOwnName(String path) {

    if (Schema.METADATA.contains(path)) {
      throw Code.INVALID_DOCUMENT.refuse(
          "The source holds the metadata field [%s], so the cluster would reject it. Give it beside the source.",
          path);
    }
  }
}
