package dev.shardoracle.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardoracle.testing.Packaged;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Clients that begin a request and then neither send nor read. Closing them resets them. */
final class Stalled implements AutoCloseable {
  private final List<Socket> sockets = new ArrayList<>();
  private final Packaged service;

  Stalled(Packaged service) {
    this.service = service;
  }

  /** Declares a text body of {@code length} bytes, and sends only {@code sent}. */
  Socket upload(String path, long length, byte[] sent) throws IOException {
    Socket socket =
        send(
            "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\nContent-Length: %d\r\n\r\n"
                .formatted(path, length));
    socket.getOutputStream().write(sent);
    return socket;
  }

  Socket download(String path) throws IOException {
    return send("GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n".formatted(path));
  }

  Socket send(String text) throws IOException {
    Socket socket = new Socket();
    sockets.add(socket);
    socket.setReceiveBufferSize(16 << 10);
    socket.setSoTimeout(120_000);
    socket.setSoLinger(true, 0);
    socket.connect(new InetSocketAddress("127.0.0.1", service.port()));
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  static String statusLine(Socket socket) throws IOException {
    return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
  }

  @Override
  public void close() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }
}
