package dev.shardoracle.web;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.catalina.connector.ClientAbortException;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Times every request, and drops the connection of a broken answer. It stands in for Spring's
 * observation filter, which builds its tags afresh for each request.
 */
@Component
final class RequestFilter extends HttpFilter {
  /** Set on a request whose answer was begun and cannot be finished. */
  static final String BROKEN = RequestFilter.class.getName() + ".broken";

  private static final Set<String> METHODS = Set.of("GET", "POST", "HEAD");

  private record Series(String uri, String method, int status) {}

  private final Map<Series, Timer> timers = new ConcurrentHashMap<>();
  private final MeterRegistry meters;

  RequestFilter(MeterRegistry meters) {
    this.meters = meters;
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
    // A failed upload has its error status from Tomcat, and its answer from TomcatProblems.
    if (request.getAttribute(BROKEN) != null && response.getStatus() < 400) {
      throw new ClientAbortException("The answer was cut off");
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
