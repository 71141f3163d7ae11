package dev.shardoracle.web;

import dev.shardoracle.output.Answer;
import dev.shardoracle.output.Presentation;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.routing.Indices;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Serves a request: reads it, runs its handler within a budget, and writes the answer. */
@Component
final class Calls {
  private final Admission admission;
  private final Problems problems;
  private final @Nullable LiveCluster live;
  private final Counter routed;

  Calls(
      Admission admission,
      Problems problems,
      ObjectProvider<LiveCluster> live,
      MeterRegistry meters) {
    this.admission = admission;
    this.problems = problems;
    this.live = live.getIfAvailable();
    routed =
        Counter.builder("shard.oracle.documents.routed")
            .description("Documents placed on a shard")
            .register(meters);
  }

  void serve(
      Endpoint endpoint,
      HttpServletRequest request,
      HttpServletResponse response,
      Function<Call, Answer> handler)
      throws IOException {
    try (Budget budget = admission.open();
        Bodies bodies = new Bodies(budget)) {
      bodies.read(request);
      budget.takeTurn();
      Call call =
          new Call(
              endpoint,
              request.getQueryString(),
              bodies,
              live == null ? null : offTurn(live.forRequest(request), budget),
              budget,
              routed::increment);
      Presentation presentation = call.presentation();
      Presentation.Content content =
          presentation.prepare(handler.apply(call), call.warnings(), response::addHeader);
      response.setContentType(presentation.format().contentType());
      response.setHeader("X-Content-Type-Options", "nosniff");
      Download download = new Download(response, budget);
      content.writeTo(download);
      download.finish();
    } catch (RuntimeException error) {
      problems.send(error, request, response);
    }
  }

  /** Nobody should wait for a turn behind a slow cluster. */
  private static Indices offTurn(Indices cluster, Budget budget) {
    return name -> {
      budget.stepAsideIfThereIsRoom();
      return cluster.find(name);
    };
  }
}
