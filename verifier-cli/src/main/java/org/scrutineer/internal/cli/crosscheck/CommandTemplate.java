package org.scrutineer.internal.cli.crosscheck;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Unverifiable;

/**
 * Another verifier's command line. It is cut into words before any path goes in, and sees no shell.
 */
public record CommandTemplate(List<String> words) {
  private static final String PATH = "{}";
  private static final String OPTIONS = "{options}";
  private static final String INFO = "{protinfo}";
  private static final String PROOFS = "{nizkp}";

  /** Words are parted by white space, which single or double quotes protect. */
  private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|'[^']*+'|\"[^\"]*+\")++");

  private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");

  public static CommandTemplate parse(String text) {
    if (!WORD.matcher(text).replaceAll("").isBlank()) {
      throw new Unverifiable("the command has a quote that is never closed");
    } else if (Stream.of(PATH, INFO, PROOFS).noneMatch(text::contains)) {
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

  /**
   * The same with the paths of a Verificatum vector filled in, unless it has not exactly one of
   * each that is asked for.
   */
  Optional<CommandTemplate> locating(Path folder) throws IOException {
    List<String> filled = words;
    for (String word : List.of(INFO, PROOFS)) {
      if (words.stream().anyMatch(own -> own.contains(word))) {
        try (Stream<Path> all = Files.walk(folder)) {
          List<Path> found =
              all.filter(
                      path ->
                          word.equals(INFO)
                              ? path.endsWith("protInfo.xml")
                              : Files.isDirectory(path.resolve("proofs")))
                  .toList();
          if (found.size() != 1) {
            return Optional.empty();
          }
          filled = filled.stream().map(own -> own.replace(word, found.get(0).toString())).toList();
        }
      }
    }
    return Optional.of(new CommandTemplate(filled));
  }

  public List<String> on(Path folder, List<String> options) {
    return words.stream()
        .flatMap(word -> word.equals(OPTIONS) ? options.stream() : Stream.of(word))
        .map(word -> word.replace(PATH, folder.toString()))
        .toList();
  }
}
