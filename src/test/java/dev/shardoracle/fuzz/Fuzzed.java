package dev.shardoracle.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import java.net.URI;
import java.util.Arrays;
import java.util.Collections;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.MvcResult;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;

/**
 * Jazzer's target, which .ci/fuzz runs. Whatever the bytes, the service must answer or refuse by
 * name. Requests go straight to the controllers, which is faster than a socket.
 */
public final class Fuzzed {
  private static final MockMvc SERVICE =
      MockMvcBuilders.webAppContextSetup(
              (WebApplicationContext)
                  Oracle.start(
                          "--shard-oracle.limits.generated-ids=1000",
                          "--shard-oracle.limits.keys=100",
                          "--shard-oracle.limits.law-cases=8",
                          "--shard-oracle.limits.seconds=10")
                      .context())
          .build();

  private Fuzzed() {}

  /** Starts the service before the fuzzer's clock does. */
  public static void fuzzerInitialize() {
    requireNonNull(SERVICE);
  }

  public static void fuzzerTestOneInput(byte[] input) throws Exception {
    for (Entrance entrance : Entrance.values()) {
      if (input.length > 0 && input[0] == entrance.letter) {
        assertAnsweredOrRefused(entrance, Arrays.copyOfRange(input, 1, input.length));
      }
    }
  }

  private static void assertAnsweredOrRefused(Entrance entrance, byte[] input) throws Exception {
    for (String path : entrance.paths) {
      var request =
          entrance == Entrance.QUERY
              ? MockMvcRequestBuilders.get(path)
                  .with(
                      made -> {
                        // Tomcat lets only printable ASCII through.
                        made.setQueryString(new String(input, UTF_8).replaceAll("[^!-~]", ""));
                        return made;
                      })
              : MockMvcRequestBuilders.post(URI.create(path))
                  .contentType(entrance.contentType)
                  .content(input);
      MockHttpServletResponse answer =
          SERVICE.perform(request).andDo(Fuzzed::requireWhole).andReturn().getResponse();
      String text = answer.getContentAsString(UTF_8);
      assertThat(answer.getStatus()).as("%s: %s", path, text).isIn(200, 400, 404, 413, 415);
      if (answer.getStatus() != 200) {
        assertThat(text).doesNotContain("java.lang.", "tools.jackson", "dev.shardoracle");
      }
      if (String.valueOf(answer.getContentType()).contains("/json") || answer.getStatus() != 200) {
        assertThat(Http.JSON.readTree(text).isObject()).isTrue();
      }
    }
  }

  private static void requireWhole(MvcResult result) {
    assertThat(Collections.list(result.getRequest().getAttributeNames()))
        .noneMatch(name -> name.endsWith(".broken"));
  }
}
