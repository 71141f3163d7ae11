package dev.shardoracle.web;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.core.util.Yaml31;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.servers.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;

/**
 * Completes the OpenAPI description. springdoc finds the operations; what each takes comes from its
 * {@link Endpoint}, and the schemas from resources/openapi.
 */
@Component
final class ApiDescription implements OpenApiCustomizer {
  private final List<Endpoint.Source> controllers;
  private final List<Resource> schemaFiles;

  ApiDescription(
      List<Endpoint.Source> controllers,
      @Value("classpath*:openapi/*.yaml") Resource[] schemaFiles) {
    this.controllers = controllers;
    this.schemaFiles = List.of(schemaFiles);
  }

  @Override
  public void customise(OpenAPI api) {
    api.info(
        new Info()
            .title("shard-oracle")
            .version("1")
            .description(
                "Tells what an OpenSearch cluster will do, without a cluster. It equals a real node exactly, or refuses by name."));
    api.servers(List.of(new Server().url("/")));
    Components components = new Components();
    schemaFiles.forEach(file -> addSchemas(file, components));
    api.components(components);
    for (Endpoint.Source controller : controllers) {
      for (Endpoint endpoint : controller.endpoints()) {
        requireNonNull(api.getPaths().get(endpoint.path()))
            .readOperationsMap()
            .forEach(
                (method, operation) ->
                    new ApiOperation(endpoint, components).describe(method, operation));
      }
    }
  }

  private static void addSchemas(Resource file, Components components) {
    try (InputStream in = file.getInputStream()) {
      Yaml31.mapper()
          .readTree(in)
          .properties()
          .forEach(
              named ->
                  components.addSchemas(
                      named.getKey(),
                      Yaml31.mapper().convertValue(named.getValue(), Schema.class)));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
