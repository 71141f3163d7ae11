package dev.shardoracle.packaged;

import static dev.shardoracle.testing.Packaged.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardoracle.testing.Packaged;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clients that stall or vanish, and a service that is told to stop. */
class SlowClientIT {
  private static final String ROUTE = "/route?number_of_shards=8&format=text&h=shard";
  private static final String ENDLESS = "/route?number_of_shards=8&to=3000000";
  private static final byte[] IDS = Inputs.ids(300_000);

  /** It would wait an hour, so whatever it frees, it frees because the client left. */
  private static Packaged patient;

  private static Packaged impatient;

  @BeforeAll
  static void start() {
    patient =
        Packaged.start(
            "--shard-oracle.limits.wait-seconds=3600", "--shard-oracle.limits.heavy-requests=2");
    impatient = Packaged.start(Map.of("SHARD_ORACLE_LIMITS_WAIT_SECONDS", "2"));
  }

  @AfterAll
  static void stop() {
    patient.close();
    impatient.close();
  }

  @Test
  void vanishedClientsFreeTheirPlacesAndFiles() throws Exception {
    try (Stalled clients = new Stalled(patient)) {
      clients.upload(ROUTE, IDS.length + 1, IDS);
      assertThat(Stalled.statusLine(clients.download(ENDLESS))).endsWith("200");
      eventually(() -> assertThat(patient.gauge("disk_reserved_bytes")).isPositive());
      assertThat(patient.gauge("heavy_requests")).isEqualTo(2);
      if (Files.isDirectory(Path.of("/proc/self"))) {
        assertThat(patient.bodyFiles()).hasSize(1);
      }
      Upfront.post(patient, ROUTE, "text/plain", Inputs.ids(3_000_000)).assertBusy();
      Crowd.assertSmallRequestsAreAnswered(patient);
    }
    patient.assertIdle();
    assertThat(Upfront.post(patient, ROUTE, "text/plain", IDS).lines()).isEqualTo(300_000);
  }

  @Test
  void hundredsOfStalledClientsHoldUpNobody() throws Exception {
    try (Stalled clients = new Stalled(patient)) {
      for (int client = 0; client < 100; client++) {
        clients.upload(ROUTE, 100, new byte[] {'a'});
        clients.upload("/nowhere", 100, new byte[] {'a'});
        clients.send("GET /route HTTP/1.1\r\nHost: loc");
      }
      for (int client = 0; client < 20; client++) {
        clients.download("/route?number_of_shards=8&to=99999&prefix=" + "x".repeat(100));
      }
      eventually(() -> assertThat(patient.gauge("waiting_requests")).isEqualTo(220));
      Crowd.assertSmallRequestsAreAnswered(patient);
    }
    patient.assertIdle();
  }

  @Test
  void probesAndSingleIdsAreAnsweredWhenNoMoreClientsCanBeWaitedOn() throws Exception {
    try (Stalled clients = new Stalled(patient)) {
      for (int client = 0; client < 700; client++) {
        clients.upload(ROUTE, 100, new byte[] {'a'});
      }
      eventually(() -> assertThat(patient.gauge("waiting_requests")).isGreaterThan(250));
      eventually(
          () ->
              assertThat(patient.http().get("/actuator/prometheus").text())
                  .contains("code=\"busy\""));
      patient.http().get("/livez").ok();
      patient.http().get(ROUTE + "&id=a").okText();
    }
    patient.assertIdle();
  }

  @Test
  void stalledClientsAreCutOff() throws Exception {
    try (Stalled clients = new Stalled(impatient)) {
      Socket reader = clients.download(ENDLESS);
      assertThat(Stalled.statusLine(reader)).endsWith("200");
      for (Socket sender :
          List.of(
              clients.upload(ROUTE, IDS.length + 1, IDS), clients.upload(ROUTE, 2, new byte[1]))) {
        assertThat(new String(sender.getInputStream().readAllBytes(), UTF_8))
            .startsWith("HTTP/1.1 408")
            .contains("slow_client", "wait-seconds");
      }
      impatient.assertIdle();
      // Without its closing chunk, no client takes the part that was sent for a whole answer.
      assertThat(new String(reader.getInputStream().readAllBytes(), UTF_8))
          .doesNotEndWith("\r\n0\r\n\r\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {ROUTE, "/nowhere"})
  void aTrickleIsCutOffToo(String path) throws Exception {
    try (Stalled clients = new Stalled(impatient)) {
      OutputStream body = clients.upload(path, 50_000, new byte[0]).getOutputStream();
      assertThatThrownBy(
              () -> {
                for (int sent = 0; sent < 600; sent++) {
                  body.write('\n');
                  Thread.sleep(100);
                }
              })
          .isInstanceOf(IOException.class);
      impatient.assertIdle();
    }
  }

  @Test
  void sigtermFinishesTheRequestsInFlight() throws Exception {
    try (Packaged service = Packaged.start();
        Stalled clients = new Stalled(service)) {
      Socket client = clients.upload("/route/distribution?number_of_shards=8", IDS.length + 5, IDS);
      eventually(() -> assertThat(service.gauge("heavy_requests")).isOne());
      service.process().destroy();
      eventually(() -> assertThat(service.log()).contains("Commencing graceful shutdown"));
      client.getOutputStream().write("last\n".getBytes(UTF_8));
      assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 200")
          .contains("\"total\":300001");
      assertThat(service.process().waitFor(2, TimeUnit.MINUTES)).isTrue();
      assertThat(service.log()).contains("Graceful shutdown complete");
    }
  }
}
