package dev.shardoracle.input.documents;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Document;
import org.jspecify.annotations.Nullable;

/** Makes a document from the text of its fields, whichever form they came in. */
final class DocumentFields {
  private static final double HEAVIEST = 1e100;

  private DocumentFields() {}

  static Document document(
      @Nullable String id,
      @Nullable String routing,
      @Nullable String weight,
      @Nullable String observedShard) {
    return new Document(
            id,
            routing,
            weight == null ? null : weight(weight),
            observedShard == null ? null : observedShard(observedShard),
            null)
        .checked();
  }

  static Document requireKey(Document document) {
    if (document.key() == null) {
      throw Code.MISSING_VALUE.refuse(
          "The document has neither an id nor a routing value. Give one.");
    }
    return document;
  }

  private static double weight(String text) {
    Double weight = Fields.parseNumber(text);
    if (weight == null || weight < 0 || weight > HEAVIEST) {
      throw Code.INVALID_VALUE.refuse(
          "weight is %s. Give a number from 0 to 1e100, with a point for decimals and no separators.",
          Refusal.quote(text));
    }
    return weight;
  }

  private static int observedShard(String text) {
    Long shard = Fields.parseWhole(text);
    if (shard == null || shard != shard.intValue()) {
      throw Code.INVALID_VALUE.refuse(
          "observed_shard is %s. Give a whole number.", Refusal.quote(text));
    }
    return shard.intValue();
  }
}
