package dev.shardoracle.web;

import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Leads a browser to Swagger UI. */
@Hidden
@RestController
final class HomeController {
  @GetMapping("/")
  void home(HttpServletResponse response) {
    // Relative, so that it holds behind a proxy and repeats no Host header.
    response.setStatus(HttpServletResponse.SC_FOUND);
    response.setHeader("Location", "/swagger-ui/index.html");
  }
}
