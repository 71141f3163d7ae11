package dev.shardoracle.output;

import static java.util.Objects.requireNonNull;

import dev.shardoracle.resize.Runbook;
import dev.shardoracle.resize.Step;
import java.util.stream.Collectors;

/**
 * A runbook as a POSIX shell script. It runs in a subshell, so that a failure does not close the
 * terminal into which it was pasted, and every value in it is single-quoted.
 */
public final class CurlScript {
  private static final String HEAD =
      """
      #!/bin/sh
      # OPENSEARCH_URL names the cluster. CURL_OPTIONS is for credentials: '--netrc --cacert ca.pem'.
      (
      """;

  private static final String STEP =
      """
      step() {
        printf '\\n%s\\n%s %s\\n' "$1" "$2" "$3"
        answer=$(curl --silent --show-error --globoff ${CURL_OPTIONS:-} --write-out '\\n%{http_code}' \\
          --request "$2" --url "${url%/}$3" --header 'Content-Type: application/json' ${4:+--data-raw} ${4:+"$4"})
        sent=$?
        printf '%s\\n' "$answer"
        case $sent:$answer in
          *'"acknowledged":false'* | *'"timed_out":true'*) ;;
          0:*200) return ;;
        esac
        printf '\\nStopped: this step failed. To put the source back as it was, send:\\n%s\\n' "$undo" >&2
        exit 1
      }
      """;

  private CurlScript() {}

  /** {@code url} is the cluster that the script goes to when its environment names none. */
  public static String of(Runbook runbook, String url) {
    String undo = runbook.undo().stream().map(CurlScript::line).collect(Collectors.joining("\n"));
    StringBuilder script = new StringBuilder(HEAD);
    script.append("url=${OPENSEARCH_URL:-").append(quote(url)).append("}\n");
    script.append("undo=").append(quote(undo)).append('\n').append(STEP);
    if (runbook.lacksNode()) {
      script.append(
          stop(
              "Nothing was sent: the shrink needs a node in place of "
                  + Runbook.NODE_PLACEHOLDER
                  + ". Ask for the plan again with node=NAME."));
    }
    for (Step step : runbook.steps()) {
      script.append("\nstep ").append(quote(TextTable.printable(step.why())));
      script.append(" \\\n  ").append(step.method()).append(' ').append(quote(step.path()));
      if (step.body() != null) {
        script.append(" \\\n  ").append(quote(JsonWriter.ascii(step.body())));
      }
      script.append('\n');
    }
    return script.append(")\n").toString();
  }

  /** A script that sends nothing, says why, and fails. */
  public static String refusing(String reason) {
    return "#!/bin/sh\n(\n" + stop("Nothing was sent. " + reason) + ")\n";
  }

  private static String stop(String reason) {
    return "printf '%s\\n' " + quote(TextTable.printable(reason)) + " >&2\nexit 1\n";
  }

  private static String line(Step step) {
    return step.method() + " " + step.path() + " " + JsonWriter.ascii(requireNonNull(step.body()));
  }

  private static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
