package org.scrutineer.internal.cli.crosscheck;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Unverifiable;

/**
 * Another verifier's command line. It is cut into words before any path goes in, and sees no shell.
 */
public record CommandTemplate(List<String> words) {
  private static final String PATH = "{}";
  private static final String OPTIONS = "{options}";

  /** Words are parted by white space, which single or double quotes protect. */
  private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|'[^']*+'|\"[^\"]*+\")++");

  private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");

  public static CommandTemplate parse(String text) {
    if (!WORD.matcher(text).replaceAll("").isBlank()) {
      throw new Unverifiable("the command has a quote that is never closed");
    } else if (!text.contains(PATH)) {
      throw new Unverifiable("the command needs {} where the transcript's folder goes");
    }
    return new CommandTemplate(
        WORD.matcher(text)
            .results()
            .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
            .toList());
  }

  boolean takesOptions() {
    return words.contains(OPTIONS);
  }

  public List<String> on(Path folder, List<String> options) {
    return words.stream()
        .flatMap(word -> word.equals(OPTIONS) ? options.stream() : Stream.of(word))
        .map(word -> word.replace(PATH, folder.toString()))
        .toList();
  }
}
