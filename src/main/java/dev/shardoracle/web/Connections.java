package dev.shardoracle.web;

import org.apache.coyote.AbstractProtocol;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.RequestContextFilter;

/** Holds Tomcat to as many connections and threads as the heap can bear. */
@Component
final class Connections implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
  private final LimitSettings settings;
  private final ObjectProvider<Admission> admission;

  Connections(LimitSettings settings, ObjectProvider<Admission> admission) {
    this.admission = admission;
    this.settings = settings;
  }

  @Override
  public void customize(TomcatServletWebServerFactory factory) {
    factory.addConnectorCustomizers(
        connector -> {
          AbstractProtocol<?> protocol = (AbstractProtocol<?>) connector.getProtocolHandler();
          protocol.setMaxConnections(settings.connections());
          protocol.setMaxThreads(settings.threads());
          // Large bodies move in fewer system calls than with the default of 8 KB.
          connector.setProperty("socket.appReadBufSize", String.valueOf(16 << 10));
          connector.setProperty("socket.appWriteBufSize", String.valueOf(32 << 10));
        });
    factory.addEngineValves(new UnreadBody(admission));
  }

  /** Keeps Spring's filter out of every request's way: nothing here has the scope of a request. */
  @Bean
  static FilterRegistrationBean<RequestContextFilter> noRequestContextFilter() {
    var registration = new FilterRegistrationBean<>(new RequestContextFilter());
    registration.setEnabled(false);
    return registration;
  }
}
