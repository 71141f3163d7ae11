package dev.shardoracle.web;

import dev.shardoracle.input.Pace;
import dev.shardoracle.refusal.Budget;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.springframework.beans.factory.ObjectProvider;

/**
 * Reads off the body of a request that was answered early. A client that uploads before it reads
 * would get a reset, not its refusal, if we hung up. Tomcat can do this too, but at any pace and on
 * every thread; and no filter can, since a finished answer closes the servlet's input.
 */
final class UnreadBody extends ValveBase {
  private final ObjectProvider<Admission> admission;

  /** The server is made before the meters that {@link Admission} needs. */
  UnreadBody(ObjectProvider<Admission> admission) {
    this.admission = admission;
  }

  @Override
  public void invoke(Request request, Response response) throws IOException, ServletException {
    getNext().invoke(request, response);
    org.apache.coyote.Request connection = request.getCoyoteRequest();
    if (connection.isFinished()) {
      return;
    }
    boolean failed = response.isError() || response.getStatus() == Code.SLOW_CLIENT.status();
    if (failed || !discard(connection, response)) {
      connection.action(ActionCode.DISABLE_SWALLOW_INPUT, null);
    }
  }

  /** False if the client is gone or too slow, or too many are being waited on. */
  private boolean discard(org.apache.coyote.Request connection, Response response) {
    try (Budget budget = admission.getObject().open()) {
      budget.waitOnClient();
      response.finishResponse();
      Pace pace = new Pace(budget);
      Nowhere nowhere = new Nowhere();
      for (int count = 0; count >= 0; ) {
        long began = System.nanoTime();
        count = connection.doRead(nowhere);
        pace.moved(Math.max(0, count), began);
      }
      return true;
    } catch (IOException | Refusal givenUp) {
      return false;
    }
  }

  private static final class Nowhere implements ApplicationBufferHandler {
    private ByteBuffer lent = ByteBuffer.allocate(0);

    @Override
    public void setByteBuffer(ByteBuffer buffer) {
      lent = buffer;
    }

    @Override
    public ByteBuffer getByteBuffer() {
      return lent;
    }

    @Override
    public void expand(int size) {}
  }
}
