package dev.shardoracle.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/**
 * A command of the manual and the output shown for it. In a fenced console block, a command starts
 * with "$ " and goes on over a trailing backslash or an open quote.
 */
record Transcript(int line, String command, String output) {
  static List<Transcript> of(List<String> page) {
    List<Transcript> found = new ArrayList<>();
    boolean inBlock = false;
    for (int next = 0; next < page.size(); ) {
      String line = page.get(next++);
      if (line.startsWith("```")) {
        inBlock = line.equals("```console");
      } else if (inBlock) {
        assertThat(line).as("line %d starts a console block", next).startsWith("$ ");
        int first = next;
        StringBuilder command = new StringBuilder(line.substring(2));
        while (goesOn(command)) {
          command.append('\n').append(page.get(next++));
        }
        StringBuilder output = new StringBuilder();
        while (!page.get(next).startsWith("$ ") && !page.get(next).startsWith("```")) {
          output.append(page.get(next++)).append('\n');
        }
        found.add(new Transcript(first, command.toString(), output.toString()));
      }
    }
    return found;
  }

  private static boolean goesOn(CharSequence command) {
    char quote = 0;
    boolean escaped = false;
    for (char letter : command.toString().toCharArray()) {
      if (escaped) {
        escaped = false;
      } else if (letter == '\\' && quote != '\'') {
        escaped = true;
      } else if (letter == quote) {
        quote = 0;
      } else if (quote == 0 && (letter == '\'' || letter == '"')) {
        quote = letter;
      }
    }
    return escaped || quote != 0;
  }
}
