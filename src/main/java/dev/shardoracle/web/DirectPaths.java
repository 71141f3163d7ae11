package dev.shardoracle.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerExecutionChain;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Finds an endpoint's controller by one look-up. Spring would first try the actuator's paths and
 * parse the Accept header, which costs a third as much as the answer for one id. Every other
 * request, a wrong method included, goes on to Spring's own mappings.
 */
@Component
final class DirectPaths implements HandlerMapping, Ordered {
  private record Key(String method, String path) {}

  private final Map<Key, HandlerMethod> handlers = new HashMap<>();

  DirectPaths(@Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping mappings) {
    mappings
        .getHandlerMethods()
        .forEach(
            (mapping, handler) -> {
              if (Endpoint.Source.class.isAssignableFrom(handler.getBeanType())) {
                for (RequestMethod method : mapping.getMethodsCondition().getMethods()) {
                  for (String path : mapping.getDirectPaths()) {
                    handlers.put(new Key(method.name(), path), handler.createWithResolvedBean());
                  }
                }
              }
            });
  }

  @Override
  public @Nullable HandlerExecutionChain getHandler(HttpServletRequest request) {
    String path = request.getRequestURI();
    HandlerMethod handler = handlers.get(new Key(request.getMethod(), path));
    if (handler == null) {
      return null;
    }
    request.setAttribute(BEST_MATCHING_PATTERN_ATTRIBUTE, path);
    return new HandlerExecutionChain(handler);
  }

  @Override
  public int getOrder() {
    return HIGHEST_PRECEDENCE;
  }
}
