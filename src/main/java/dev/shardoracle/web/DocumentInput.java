package dev.shardoracle.web;

import dev.shardoracle.input.Body;
import dev.shardoracle.input.BodyType;
import dev.shardoracle.input.Fields;
import dev.shardoracle.input.JsonArray;
import dev.shardoracle.input.documents.BulkDocuments;
import dev.shardoracle.input.documents.CsvDocuments;
import dev.shardoracle.input.documents.GeneratedIds;
import dev.shardoracle.input.documents.IdLines;
import dev.shardoracle.input.documents.JsonDocuments;
import dev.shardoracle.input.documents.QueryDocuments;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Limit;
import dev.shardoracle.routing.Document;
import dev.shardoracle.routing.DocumentStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;

/** Picks the reader for the one form in which a call's documents came. */
record DocumentInput(Call call) {
  /** A default routing is repeated in each of the rows that are being written at one time. */
  private static final long BYTES_A_REPEATED_CHARACTER = 8 << 10;

  boolean isGiven() {
    return !forms().isEmpty() || call.options().has("routing") || call.sentEmptyList();
  }

  /** {@code parsed} wraps the forms that are costly to read: JSON, CSV and {@code _bulk}. */
  DocumentStream stream(UnaryOperator<DocumentStream> parsed) {
    List<String> forms = forms();
    if (forms.size() > 1) {
      throw Code.CONFLICTING_INPUT.refuse(
          "Documents are given as both %s. Give them in one form.", String.join(" and ", forms));
    }
    if (!isGiven()) {
      throw Code.MISSING_VALUE.refuse(
          "No documents are given. Add id=, or prefix= and to=, or POST them as docs or as a file.");
    }
    return counted(read(parsed));
  }

  private List<String> forms() {
    Fields options = call.options();
    List<String> forms = new ArrayList<>(1);
    if (options.has("id")) {
      forms.add("id");
    }
    if (generates()) {
      forms.add("a generated range");
    }
    if (call.streamed("docs") != null) {
      forms.add("docs");
    }
    if (call.file() != null) {
      forms.add("a file");
    }
    return forms;
  }

  private boolean generates() {
    return call.options().has("prefix") || call.options().has("from") || call.options().has("to");
  }

  private DocumentStream read(UnaryOperator<DocumentStream> parsed) {
    Fields options = call.options();
    Budget budget = call.budget();
    JsonArray json = call.streamed("docs");
    Body file = call.file();
    if (json == null && file == null && !generates()) {
      return call.sentEmptyList() && !options.has("id")
          ? DocumentStream.EMPTY
          : DocumentStream.of(QueryDocuments.read(options));
    }
    if (options.has("observed_shard")) {
      throw Code.CONFLICTING_INPUT.refuse(
          "observed_shard as a parameter goes with id. Give it as a field of each document instead.");
    }
    String routing = Document.of(null, options.string("routing")).checked().routing();
    if (routing != null && !generates()) {
      budget.reserve(routing.length() * BYTES_A_REPEATED_CHARACTER);
    }
    if (file != null && file.type() == BodyType.BULK) {
      return parsed.apply(new BulkDocuments(file, routing, budget, call.warnings()));
    }
    DocumentStream documents;
    if (file != null) {
      documents =
          file.type() == BodyType.CSV
              ? parsed.apply(new CsvDocuments(file, budget, call.warnings()))
              : new IdLines(file, budget);
    } else {
      documents =
          json != null ? parsed.apply(new JsonDocuments(json)) : GeneratedIds.read(options, budget);
    }
    return routing == null ? documents : routedBy(routing, documents);
  }

  private static DocumentStream routedBy(String routing, DocumentStream documents) {
    UnaryOperator<Document> routed =
        document -> document.routing() == null ? document.withRouting(routing) : document;
    return consumer -> documents.forEachBatch(batch -> consumer.accept(batch.map(routed)));
  }

  /** Holds every pass to the limit, and counts the first for the metrics. */
  private DocumentStream counted(DocumentStream documents) {
    AtomicBoolean first = new AtomicBoolean(true);
    return consumer -> {
      AtomicLong total = new AtomicLong();
      documents.forEachBatch(
          batch -> {
            call.budget().require(Limit.DOCUMENTS, total.addAndGet(batch.size()), "documents");
            consumer.accept(batch);
          });
      if (first.getAndSet(false)) {
        call.countRouted(total.get());
      }
    };
  }
}
