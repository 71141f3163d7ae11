package dev.shardoracle.web;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.catalina.connector.ClientAbortException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/**
 * Notices that a client has left before its answer has begun. The servlet API shows that only to a
 * write, and writing early would commit a 200 that may not be whole. So this asks Tomcat for a read
 * that does not block.
 */
@Component
final class Hangups implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
  private static final String CONNECTION = Hangups.class.getName() + ".connection";

  /** What Tomcat reports for a closed socket. A pipelined request has more bytes than that. */
  private static final int CLOSED = 1;

  @Override
  public void customize(TomcatServletWebServerFactory factory) {
    factory.addContextValves(
        new ValveBase(true) {
          @Override
          public void invoke(Request request, Response response)
              throws IOException, ServletException {
            if (request.getDecodedRequestURI().contains("/verify")) {
              request.setAttribute(CONNECTION, request.getCoyoteRequest());
            }
            getNext().invoke(request, response);
          }
        });
  }

  /** Throws if the client has left. Call it only once the request's body has been read. */
  static void check(HttpServletRequest request) {
    if (request.getAttribute(CONNECTION) instanceof org.apache.coyote.Request connection) {
      connection.action(ActionCode.AVAILABLE, true);
      if (connection.getAvailable() == CLOSED) {
        throw new UncheckedIOException(new ClientAbortException("The client has left"));
      }
    }
  }
}
