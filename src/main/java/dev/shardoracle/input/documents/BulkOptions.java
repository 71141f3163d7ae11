package dev.shardoracle.input.documents;

import dev.shardoracle.input.Fields;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import dev.shardoracle.routing.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The keys of an action that do not pick a shard, but for which the cluster may refuse a body. */
final class BulkOptions {
  private static final List<String> VERSION_TYPES =
      List.of("internal", "external", "external_gt", "external_gte");

  private final Fields values = Fields.empty();

  void read(String key, JsonParser parser) {
    if (key.equals("_source") && parser.currentToken() == JsonToken.START_OBJECT) {
      parser.skipChildren();
    } else {
      values.node().put(key, JsonDocuments.scalar(parser, key));
    }
  }

  Verb verb(Verb given) {
    return given == Verb.INDEX && "create".equals(values.string("op_type")) ? Verb.CREATE : given;
  }

  /** Whether the write happens only if what is stored allows it. */
  boolean conditional() {
    return values.has("version") || values.has("if_seq_no");
  }

  /** Refuses what fails the whole body, and returns what makes this row alone unknowable. */
  @Nullable Refusal check(Verb verb, boolean hasId) {
    String versionType = values.string("version_type", "internal");
    require(
        VERSION_TYPES.contains(versionType),
        "version_type " + Refusal.quote(versionType) + " is none of " + VERSION_TYPES);
    boolean external = !versionType.equals("internal");
    boolean versioned = values.whole("version", 0, Long.MAX_VALUE, -1) >= 0;
    boolean sequenced = values.whole("if_seq_no", 0, Long.MAX_VALUE, -1) >= 0;
    boolean termed = values.whole("if_primary_term", 0, Long.MAX_VALUE, 0) > 0;
    boolean retried =
        values.integer("retry_on_conflict", Integer.MIN_VALUE, Integer.MAX_VALUE, 0) > 0;

    require(versioned == external, "version and an external version_type go together");
    require(sequenced == termed, "if_seq_no and if_primary_term go together");
    require(!(versioned && sequenced), "version and if_seq_no exclude each other");
    require(!(versioned && verb == Verb.UPDATE), "update takes no version");
    require(!(conditional() && verb == Verb.CREATE), "create takes neither version nor if_seq_no");
    require(!(conditional() && !hasId), "version and if_seq_no need an _id");
    require(
        !(sequenced && retried && verb == Verb.UPDATE),
        "if_seq_no and retry_on_conflict exclude each other");
    String pipeline = values.string("pipeline", "_none");
    require(!(verb.writesWhole() && pipeline.isEmpty()), "pipeline must not be empty");

    if (values.flag("require_alias") && verb != Verb.DELETE) {
      return Code.UNSUPPORTED.refuse("require_alias is not modelled. Remove it to see the shard.");
    }
    if (!pipeline.equals("_none") && verb != Verb.DELETE) {
      return Code.UNSUPPORTED.refuse(
          "pipeline %s could change the id, the routing or the index. Remove it to see the shard without it.",
          Refusal.quote(pipeline));
    }
    return null;
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw Code.INVALID_BULK.refuse(
          "The cluster refuses the whole body for this action: %s. Correct its keys.", rule);
    }
  }
}
