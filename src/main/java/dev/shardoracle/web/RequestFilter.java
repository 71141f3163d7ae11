package dev.shardoracle.web;

import dev.shardoracle.input.Pace;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Times every request, and sees it off the connection. It stands in for Spring's observation
 * filter, which builds its tags afresh for each request.
 */
@Component
final class RequestFilter extends HttpFilter {
  /** Set on a request whose answer was begun and cannot be finished. */
  static final String BROKEN = RequestFilter.class.getName() + ".broken";

  private static final Set<String> METHODS = Set.of("GET", "POST", "HEAD");

  private record Series(String uri, String method, int status) {}

  private final Map<Series, Timer> timers = new ConcurrentHashMap<>();
  private final MeterRegistry meters;
  private final Admission admission;

  RequestFilter(MeterRegistry meters, Admission admission) {
    this.meters = meters;
    this.admission = admission;
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    long began = System.nanoTime();
    try {
      chain.doFilter(request, response);
    } finally {
      Object pattern = request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE);
      Series series =
          new Series(
              pattern == null ? "other" : pattern.toString(),
              METHODS.contains(request.getMethod()) ? request.getMethod() : "other",
              response.getStatus());
      timers
          .computeIfAbsent(series, this::timer)
          .record(System.nanoTime() - began, TimeUnit.NANOSECONDS);
    }
    if (request.getAttribute(BROKEN) != null) {
      throw new org.apache.catalina.connector.ClientAbortException("The answer was cut off");
    }
    if (response.getStatus() >= 400 && response.getStatus() != Code.SLOW_CLIENT.status()) {
      discardBody(request, response);
    }
  }

  /** A client that uploads before it reads would get a reset, not its refusal, if we hung up. */
  private void discardBody(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    InputStream body = request.getInputStream();
    if (request.getInputStream().isFinished() || !response.isCommitted()) {
      return;
    }
    byte[] discarded = new byte[16 << 10];
    try (Budget budget = admission.open()) {
      Pace pace = new Pace(budget);
      for (int count = 0; count >= 0; ) {
        long began = System.nanoTime();
        count = body.read(discarded);
        pace.moved(Math.max(0, count), began);
      }
    } catch (IOException | Refusal goneOrTooSlow) {
      // The refusal has been sent, and the server closes a connection with a body left on it.
    }
  }

  private Timer timer(Series series) {
    return Timer.builder("http.server.requests")
        .tags(
            "uri",
            series.uri(),
            "method",
            series.method(),
            "status",
            String.valueOf(series.status()))
        .serviceLevelObjectives(
            Stream.of(1, 10, 100, 1_000, 10_000).map(Duration::ofMillis).toArray(Duration[]::new))
        .register(meters);
  }
}
