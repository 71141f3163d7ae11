import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.opensearch.Version;
import org.opensearch.common.settings.Settings;
import org.opensearch.env.Environment;
import org.opensearch.http.HttpServerTransport;
import org.opensearch.node.InternalSettingsPreparer;
import org.opensearch.node.Node;
import org.opensearch.plugins.PluginInfo;
import org.opensearch.transport.TransportService;

/**
 * Runs one OpenSearch node until standard input closes, so that it never outlives its test. Run as
 * a source file, since it must compile against both 2.x and 3.x. Arguments: the home folder, then
 * settings as name=value. The file "ports" in the home folder gets the HTTP and transport ports.
 */
public final class NodeLauncher extends Node {
  @SuppressWarnings({"rawtypes", "unchecked"}) // 2.x takes plugin classes, and 3.x descriptions.
  private NodeLauncher(Environment environment, Collection plugins) {
    super(environment, plugins, true);
  }

  public static void main(String[] arguments) throws Exception {
    Path home = Path.of(arguments[0]);
    Settings.Builder settings = Settings.builder().put("path.home", home.toString());
    for (String argument : List.of(arguments).subList(1, arguments.length)) {
      String[] pair = argument.split("=", 2);
      settings.put(pair[0], pair[1]);
    }
    Environment environment =
        InternalSettingsPreparer.prepareEnvironment(settings.build(), Map.of(), null, () -> "node");
    Node node = new NodeLauncher(environment, List.of(netty())).start();
    int http =
        node.injector()
            .getInstance(HttpServerTransport.class)
            .boundAddress()
            .publishAddress()
            .getPort();
    int transport =
        node.injector()
            .getInstance(TransportService.class)
            .boundAddress()
            .publishAddress()
            .getPort();
    Files.move(
        Files.writeString(home.resolve("ports.part"), http + " " + transport),
        home.resolve("ports"));
    System.in.transferTo(OutputStream.nullOutputStream());
    Runtime.getRuntime().halt(0);
  }

  private static Object netty() throws ClassNotFoundException {
    if (Version.CURRENT.major < 3) {
      return Class.forName("org.opensearch.transport.Netty4Plugin");
    }
    String name = "org.opensearch.transport.Netty4ModulePlugin";
    return new PluginInfo(name, "", "0", Version.CURRENT, "21", name, null, List.of(), false);
  }
}
