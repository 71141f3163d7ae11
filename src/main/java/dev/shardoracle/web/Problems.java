package dev.shardoracle.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardoracle.output.JsonWriter;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Arrays;
import org.apache.catalina.connector.ClientAbortException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers every failure as an RFC 9457 problem, and counts it by code. */
@RestControllerAdvice
final class Problems {
  static final String CONTENT_TYPE = "application/problem+json";
  private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

  record Problem(String type, String title, int status, String code, String detail) {}

  private final MeterRegistry meters;

  Problems(MeterRegistry meters) {
    this.meters = meters;
  }

  @ExceptionHandler
  void send(Exception error, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (response.isCommitted()
        || ExceptionUtils.indexOfType(error, ClientAbortException.class) >= 0) {
      // Dropping the connection is the one way left to show that the answer is not whole.
      request.setAttribute(RequestFilter.BROKEN, true);
      return;
    }
    Refusal refusal = refusal(error, request);
    response.reset();
    if (error instanceof ErrorResponse spring) {
      spring
          .getHeaders()
          .forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
    }
    switch (refusal.code()) {
      case BUSY -> response.setHeader("Retry-After", "1");
      case UNAUTHORIZED -> response.setHeader("WWW-Authenticate", "Bearer");
      default -> {}
    }
    byte[] body = (body(refusal) + "\n").getBytes(UTF_8);
    response.setStatus(refusal.code().status());
    response.setContentType(CONTENT_TYPE);
    response.setContentLength(body.length);
    response.getOutputStream().write(body);
  }

  /** The problem as JSON. Counts it. */
  String body(Refusal refusal) {
    Code code = refusal.code();
    meters.counter("shard.oracle.refusals", "code", code.label()).increment();
    return JsonWriter.text(
        new Problem(
            "about:blank",
            HttpStatus.valueOf(code.status()).getReasonPhrase(),
            code.status(),
            code.label(),
            refusal.detail()));
  }

  private static Refusal refusal(Exception error, HttpServletRequest request) {
    Refusal refusal = ExceptionUtils.throwableOfType(error, Refusal.class);
    if (refusal != null) {
      return refusal;
    }
    String path = Refusal.quote(request.getRequestURI());
    if (error instanceof HttpRequestMethodNotSupportedException method) {
      return Code.METHOD_NOT_ALLOWED.refuse(
          "%s does not take %s. Use one of %s.",
          path, Refusal.quote(method.getMethod()), method.getSupportedHttpMethods());
    }
    if (error instanceof InvalidParameterException) {
      return Code.MALFORMED_REQUEST.refuse(
          "The parameters of %s do not decode. Percent-encode them, or leave them out.", path);
    }
    if (error instanceof ErrorResponse spring && spring.getStatusCode().is4xxClientError()) {
      return spring.getStatusCode().value() == Code.NOT_FOUND.status()
          ? Code.NOT_FOUND.refuse(
              "There is no path %s. See /swagger-ui/index.html for /route, /split-plan, /reduce and the rest.",
              path)
          : Code.MALFORMED_REQUEST.refuse(
              "%s cannot serve this request's Accept or Content-Type header. Leave it out.", path);
    }
    // Messages can quote ids and documents, so the log gets only the kind of error and its place.
    Throwable cause = ExceptionUtils.getRootCause(error);
    LOG.error(
        "Failed with {} at {}",
        cause.getClass().getName(),
        Arrays.stream(cause.getStackTrace()).limit(12).toList());
    return Code.INTERNAL_ERROR.refuse(
        "The service failed, through no fault of the request. Its log says where; please report it.");
  }
}
