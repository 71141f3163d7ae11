package dev.shardoracle.web;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.util.List;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Gives Swagger UI and generated clients a place for the token, which any call may need. */
@Component
final class TokenDescription implements OpenApiCustomizer {
  private static final String NAME = "token";

  @Override
  public void customise(OpenAPI api) {
    api.schemaRequirement(
        NAME,
        new SecurityScheme()
            .type(SecurityScheme.Type.HTTP)
            .scheme("bearer")
            .description(
                "SHARD_ORACLE_TOKEN, if it is set. Only calls that read the cluster need it."));
    // The empty requirement makes the token optional.
    api.security(List.of(new SecurityRequirement(), new SecurityRequirement().addList(NAME)));
  }
}
