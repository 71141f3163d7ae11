package dev.shardoracle.web;

import dev.shardoracle.input.Pace;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Answers what Tomcat refuses before Spring runs with a problem, where it would send HTML. */
@Component
final class TomcatProblems implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
  private final ObjectProvider<Problems> problems;

  /** The server is made before the meters that {@link Problems} needs. */
  TomcatProblems(ObjectProvider<Problems> problems) {
    this.problems = problems;
  }

  @Override
  public void customize(TomcatServletWebServerFactory factory) {
    factory.addContextCustomizers(
        context -> {
          StandardHost host = (StandardHost) context.getParent();
          host.setErrorReportValveClass("");
          host.getPipeline().addValve(new Valve());
        });
  }

  private final class Valve extends ErrorReportValve {
    @Override
    protected void report(Request request, Response response, @Nullable Throwable error) {
      if (response.getStatus() < 400
          || response.getContentWritten() > 0
          || !response.setErrorReported()) {
        return;
      }
      Refusal refusal =
          refusal(response.getStatus(), error == null ? "" : String.valueOf(error.getMessage()));
      try {
        response.setStatus(refusal.code().status());
        response.setContentType(Problems.CONTENT_TYPE);
        Writer writer = response.getReporter();
        if (writer != null) {
          writer.write(problems.getObject().body(refusal) + "\n");
          response.finishResponse();
        }
      } catch (IOException clientGone) {
        // Nobody is left to tell.
      }
    }
  }

  private static Refusal refusal(int status, String cause) {
    if (cause.contains("too large")) {
      return Code.LIMIT_EXCEEDED.refuse(
          "The query and headers are too long. POST the documents, or raise server.max-http-request-header-size.");
    }
    return switch (status) {
      case 404 -> Code.NOT_FOUND.refuse("There is no such path. See /swagger-ui/index.html.");
      case 405 -> Code.METHOD_NOT_ALLOWED.refuse("The method is not taken here. Use GET or POST.");
      case 408 -> Pace.tooSlow();
      case 500 ->
          Code.INTERNAL_ERROR.refuse("The service failed. Its log says where; please report it.");
      default ->
          Code.MALFORMED_REQUEST.refuse(
              "The request is not valid HTTP. A query must percent-encode spaces and non-ASCII characters: use curl -G --data-urlencode 'id=...'.");
    };
  }
}
