package dev.shardoracle.web;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.input.QueryString;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.CaseUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Describes one endpoint's GET or POST in OpenAPI's terms. */
record ApiOperation(Endpoint endpoint, Components components) {
  void describe(PathItem.HttpMethod method, Operation operation) {
    boolean post = method == PathItem.HttpMethod.POST;
    operation
        .operationId(method.name().toLowerCase(Locale.ROOT) + pathName())
        .tags(List.of(endpoint.path().split("/", -1)[1]))
        .summary(endpoint.summary())
        .description(endpoint.description())
        .parameters(new ArrayList<>())
        .responses(responses());
    // A POST's example is its body, unless it has none.
    ObjectNode examples =
        QueryString.parse(
            post && !endpoint.exampleBody().isEmpty() ? null : endpoint.exampleQuery());
    for (Parameter parameter : endpoint.parameters().values()) {
      if (parameter.type() != null) {
        JsonNode example = examples.get(parameter.name());
        operation.addParametersItem(
            new QueryParameter()
                .name(parameter.name())
                .description(parameter.description())
                .schema(querySchema(parameter))
                .example(example == null ? null : example(parameter, example)));
      }
    }
    if (post && !endpoint.exampleBody().isEmpty()) {
      operation.requestBody(new RequestBody().content(bodies()));
    }
  }

  private String pathName() {
    return CaseUtils.toCamelCase(endpoint.path(), true, '/', '-');
  }

  private static Object example(Parameter parameter, JsonNode value) {
    return switch (requireNonNull(parameter.type())) {
      case STRINGS ->
          value.isArray()
              ? value.valueStream().map(JsonNode::asString).toList()
              : List.of(value.asString());
      case INTEGER -> Long.valueOf(value.asString());
      case BOOLEAN -> !value.asString().equals("false");
      case STRING -> value.asString();
    };
  }

  private Schema<?> querySchema(Parameter parameter) {
    Parameter.Type type = requireNonNull(parameter.type());
    boolean repeated = type == Parameter.Type.STRINGS;
    Schema<Object> schema = typed(repeated ? "array" : type.name().toLowerCase(Locale.ROOT));
    if (repeated) {
      schema.setItems(typed("string"));
    }
    if (parameter.name().equals("format")) {
      schema.setEnum(List.<Object>copyOf(endpoint.formatLabels()));
    }
    return schema;
  }

  private Content bodies() {
    Schema<Object> request = typed("object");
    for (Parameter parameter : endpoint.parameters().values()) {
      Schema<?> schema =
          parameter.bodySchema() == null
              ? querySchema(parameter)
              : reference(parameter.bodySchema());
      schema.setDescription(parameter.description());
      request.addProperty(parameter.name(), schema);
    }
    String name = pathName() + "Request";
    components.addSchemas(name, request);
    Content content =
        new Content()
            .addMediaType(
                "application/json", new MediaType().schema(reference(name)).example(exampleBody()));
    if (endpoint.parameters().containsKey("docs")) {
      if (endpoint.parameters().containsKey("id")) {
        content.addMediaType("text/plain", text("user-42\nuser-43\n"));
        content.addMediaType("text/csv", text("id,routing\norder-1001,tenant-7\n"));
      }
      content.addMediaType(
          "application/x-ndjson", text("{\"index\":{\"_id\":\"user-42\"}}\n{\"price\":3}\n"));
      content.addMediaType("multipart/form-data", new MediaType().schema(reference("Parts")));
    }
    return content;
  }

  private Object exampleBody() {
    try {
      return Json31.mapper().readTree(endpoint.exampleBody());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private ApiResponses responses() {
    Content answers =
        new Content()
            .addMediaType(
                "application/json", new MediaType().schema(reference(endpoint.answerSchema())));
    endpoint
        .formats()
        .forEach(
            format ->
                answers.addMediaType(
                    format.contentType(), new MediaType().schema(typed("string"))));
    return new ApiResponses()
        .addApiResponse("200", new ApiResponse().description("The whole answer.").content(answers))
        .addApiResponse(
            "default",
            new ApiResponse()
                .description("A refusal, with its code, cause and fix.")
                .content(
                    new Content()
                        .addMediaType(
                            Problems.CONTENT_TYPE, new MediaType().schema(reference("Problem")))));
  }

  private static MediaType text(String example) {
    return new MediaType().schema(typed("string")).example(example);
  }

  private static Schema<Object> typed(String type) {
    Schema<Object> schema = new JsonSchema();
    schema.addType(type);
    return schema;
  }

  private static Schema<Object> reference(String name) {
    Schema<Object> schema = new JsonSchema();
    schema.set$ref(name);
    return schema;
  }
}
