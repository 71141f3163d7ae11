package dev.shardoracle.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardoracle.cluster.Cluster;
import dev.shardoracle.cluster.Connection;
import dev.shardoracle.testing.Http;
import dev.shardoracle.testing.Oracle;
import dev.shardoracle.testing.StubCluster;
import dev.shardoracle.testing.StubCluster.Response;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.SslBundleKey;
import org.springframework.boot.ssl.jks.JksSslStoreBundle;
import org.springframework.boot.ssl.jks.JksSslStoreDetails;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

/** TLS and credentials towards the cluster, and the guards before it. */
@ExtendWith(OutputCaptureExtension.class)
class ClusterAccessTest {
  private static final String PASSWORD = "s3cret-${é}";
  private static final String ROUTE = "/route?id=user-42&index=orders";
  private static final String[] TOKEN = {"Authorization", "Bearer t0ken"};

  @TempDir static Path folder;

  private static Path keytool(String... arguments) throws IOException {
    Path store = folder.resolve("node.p12");
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                store.toString(),
                "-storepass",
                "changeit"));
    command.addAll(List.of(arguments));
    assertThat(new ProcessBuilder(command).start().onExit().join().exitValue()).isZero();
    return store;
  }

  @Test
  void tlsCredentialsAndTheToken(CapturedOutput log) throws IOException {
    Path store =
        keytool("-genkeypair", "-keyalg", "EC", "-dname", "CN=node", "-ext", "san=ip:127.0.0.1");
    Path authority = folder.resolve("ca.pem");
    keytool("-exportcert", "-rfc", "-file", authority.toString());
    SslBundle keys =
        SslBundle.of(
            new JksSslStoreBundle(
                JksSslStoreDetails.forLocation(store.toString()).withPassword("changeit"), null),
            SslBundleKey.of("changeit"));
    String basic =
        Base64.getEncoder().encodeToString(("reader:" + PASSWORD).getBytes(StandardCharsets.UTF_8));
    try (StubCluster cluster = new StubCluster(keys.createSslContext());
        Oracle trusting =
            Oracle.start(
                "--shard-oracle.cluster.url=" + cluster.http().base(),
                "--shard-oracle.cluster.username=reader",
                "--shard-oracle.cluster.password=" + PASSWORD + "\n",
                "--shard-oracle.cluster.authorization=",
                "--shard-oracle.cluster.ssl-bundle=cluster",
                "--spring.ssl.bundle.pem.cluster.truststore.certificate=" + authority,
                "--shard-oracle.token=t0ken")) {
      Http oracle = trusting.http();
      cluster.answer(request -> StubCluster.state("orders", 8, 1024));
      oracle.get(ROUTE).refused(401, "unauthorized", "Bearer");
      oracle.get("/verify?index=orders&id=a").refused(401, "unauthorized");
      oracle.post("/verify/audit?index=orders", null).refused(401, "unauthorized");
      oracle
          .send("GET", ROUTE, new byte[0], "Authorization", "Bearer t0ke")
          .refused(401, "unauthorized");
      assertThat(oracle.get("/split-plan?number_of_shards=4&target_shards=2").okText())
          .contains("node_missing");
      assertThat(cluster.requests()).isEmpty();

      assertThat(oracle.send("GET", ROUTE, new byte[0], TOKEN).ok().at("/docs/0/shard").asInt())
          .isEqualTo(2);
      assertThat(cluster.requests().get(0).authorization()).isEqualTo("Basic " + basic);
      oracle.get(ROUTE).refused(401, "unauthorized");

      cluster.answer(
          request ->
              new Response(
                  500,
                  "{\"error\": {\"reason\": \""
                      + request.authorization()
                      + " "
                      + PASSWORD
                      + "\"}}"));
      Http.Reply echoed = oracle.send("GET", ROUTE + "2", new byte[0], TOKEN);
      echoed.refused(502, "cluster_error", "***");
      assertThat(echoed.text() + log.getAll() + oracle.get("/actuator/prometheus").okText())
          .doesNotContain(basic, "s3cret", "t0ken");

      Cluster wary =
          new Cluster(
              new Connection(
                  cluster.http().base(), null, null, null, null, Duration.ofSeconds(10)));
      assertThatThrownBy(() -> wary.find("orders"))
          .hasMessageContaining("certificate is not trusted");
    }
  }

  @Test
  void aWholeHeaderIsSentAndAForeignHostRefused() throws IOException {
    try (StubCluster cluster = new StubCluster(null);
        Oracle service =
            Oracle.start(
                "--shard-oracle.cluster.url=" + cluster.http().base(),
                "--shard-oracle.cluster.authorization=ApiKey abc")) {
      cluster.answer(request -> StubCluster.state("orders", 8, 1024));
      assertThat(withHost(service, ROUTE, "localhost.example")).contains(" 403 ", "foreign_host");
      assertThat(withHost(service, "/route?number_of_shards=8&id=a", "localhost.example"))
          .startsWith("HTTP/1.1 200");
      assertThat(cluster.requests()).isEmpty();
      assertThat(withHost(service, ROUTE, "localhost:8080")).startsWith("HTTP/1.1 200");
      assertThat(cluster.requests().get(0).authorization()).isEqualTo("ApiKey abc");
    }
  }

  /** The JDK's client does not let a caller set Host. */
  private static String withHost(Oracle service, String path, String host) throws IOException {
    try (Socket socket = new Socket("127.0.0.1", URI.create(service.http().base()).getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET " + path + " HTTP/1.0\r\nHost: " + host + "\r\n\r\n")
                  .getBytes(StandardCharsets.UTF_8));
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Test
  void beyondLoopbackTheServiceNeedsATokenToStart() throws IOException {
    try (StubCluster cluster = new StubCluster(null)) {
      assertThatThrownBy(
              () ->
                  Oracle.start(
                          "--shard-oracle.cluster.url=" + cluster.http().base(),
                          "--server.address=0.0.0.0",
                          "--logging.level.org.springframework=off")
                      .close())
          .rootCause()
          .hasMessageContaining("SHARD_ORACLE_TOKEN");
    }
    ClusterGuard everywhere = new ClusterGuard(null, "t0ken");
    assertThat(everywhere.objection("oracle.example", "bearer t0ken")).isNull();
    assertThat(everywhere.objection("localhost", null)).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ftp://a:s3cret@host",
        "http://a:s3cret @host",
        "http://a:s3cret@host?a",
        "host:9200"
      })
  void aBadUrlIsNamedButNotShown(String url) {
    assertThatThrownBy(() -> new Connection(url, null, null, null, null, Duration.ofSeconds(1)))
        .hasMessageContaining("SHARD_ORACLE_CLUSTER_URL")
        .hasMessageNotContaining("s3cret")
        .hasNoCause();
  }

  @Test
  void withoutAClusterVerifyingSaysHowToNameOne() {
    Oracle.shared()
        .get("/verify?index=a&id=a")
        .refused(400, "no_cluster", "SHARD_ORACLE_CLUSTER_URL");
    Oracle.shared().post("/verify/audit?index=a", null).refused(400, "no_cluster");
    assertThat(
            Oracle.shared()
                .get("/v3/api-docs")
                .ok()
                .at("/components/securitySchemes/token/scheme")
                .asString())
        .isEqualTo("bearer");
  }
}
