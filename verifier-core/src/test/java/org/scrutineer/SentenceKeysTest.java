package org.scrutineer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The code of a package and its sentences.properties name the same keys. */
class SentenceKeysTest {
  private static final Path ROOT = Path.of(System.getProperty("scrutineer.root"));
  private static final Pattern SAID = Pattern.compile("\\bsay\\(\\s*\"([^\"]+)\"\\s*[,)]");

  static List<Path> books() throws IOException {
    List<Path> books = new ArrayList<>();
    for (String module : List.of("verifier-core", "verifier-cli")) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(module + "/src/main/resources"))) {
        files.filter(file -> file.endsWith("sentences.properties")).forEach(books::add);
      }
    }
    return books;
  }

  @ParameterizedTest
  @MethodSource("books")
  void eachKeyThatIsSaidHasASentenceAndEachSentenceIsUsed(Path book) throws IOException {
    var sentences = new Properties();
    sentences.load(new StringReader(Files.readString(book)));
    String code = codeBeside(book);
    assertThat(sentences.stringPropertyNames())
        .containsAll(SAID.matcher(code).results().map(said -> said.group(1)).toList())
        .allMatch(key -> isNamedIn(code, key), "named in the code");
  }

  /** A key may also be built from its stem, as in {@code "step." + name}. */
  private static boolean isNamedIn(String code, String key) {
    String stem = key.substring(0, key.lastIndexOf('.') + 1);
    return code.contains('"' + key + '"') || (!stem.isEmpty() && code.contains('"' + stem + '"'));
  }

  private static String codeBeside(Path book) throws IOException {
    Path inside = ROOT.relativize(book.getParent());
    Path folder =
        ROOT.resolve(inside.subpath(0, 3))
            .resolve("java")
            .resolve(inside.subpath(4, inside.getNameCount()));
    var code = new StringBuilder();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        code.append(Files.readString(file));
      }
    }
    return code.toString();
  }
}
