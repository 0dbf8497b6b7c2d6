package org.scrutineer.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every sentence that the code can ask for is there in every language, with all its arguments. */
class SentencesTest {
  private static final Path ROOT = Path.of(System.getProperty("scrutineer.root"));
  private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)");
  private static final Pattern CALL = Pattern.compile("say\\(\\s*\"([\\w.-]*\\w)\"(?=\\s*[,)])");
  private static final Pattern IN_TEMPLATE = Pattern.compile("\\{\\{#say}}([^{]*)");

  static List<Path> books() throws IOException {
    List<Path> books = new ArrayList<>();
    try (Stream<Path> modules = Files.list(ROOT)) {
      for (Path top :
          modules
              .map(module -> module.resolve("src/main/resources"))
              .filter(Files::exists)
              .toList()) {
        try (Stream<Path> files = Files.walk(top)) {
          files
              .filter(file -> file.endsWith("sentences.properties"))
              .map(Path::getParent)
              .forEach(books::add);
        }
      }
    }
    return books;
  }

  private static Map<String, Set<Integer>> argumentsByKey(Path book, Language language)
      throws IOException {
    var patterns = new Properties();
    String suffix = language == Language.EN ? "" : "_" + Words.of(language);
    patterns.load(
        new StringReader(Files.readString(book.resolve("sentences" + suffix + ".properties"))));
    Map<String, Set<Integer>> arguments = new TreeMap<>();
    patterns.forEach(
        (key, pattern) ->
            arguments.put(
                (String) key,
                ARGUMENT
                    .matcher((String) pattern)
                    .results()
                    .map(found -> Integer.valueOf(found.group(1)))
                    .collect(Collectors.toSet())));
    return arguments;
  }

  @ParameterizedTest
  @MethodSource("books")
  void eachLanguageHasTheSameKeysWithTheSameArguments(Path book) throws IOException {
    for (Language language : Language.values()) {
      assertThat(argumentsByKey(book, language))
          .as("%s", language)
          .isEqualTo(argumentsByKey(book, Language.EN));
    }
  }

  @ParameterizedTest
  @MethodSource("books")
  void theCodeAsksForTheseKeysAndGivesEachItsArguments(Path book) throws IOException {
    Map<String, Set<Integer>> known = argumentsByKey(book, Language.EN);
    String code =
        textIn(Path.of(book.toString().replaceFirst("(main.)resources", "$1java")), ".java");
    String templates = textIn(book, ".html");
    CALL.matcher(code)
        .results()
        .filter(call -> !call.group(1).equals("verbatim"))
        .forEach(
            call ->
                assertThat(known.get(call.group(1)))
                    .as(call.group(1))
                    .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, commasAfter(code, call.end())).boxed().toList()));
    IN_TEMPLATE
        .matcher(templates)
        .results()
        .forEach(use -> assertThat(known.get(use.group(1))).as(use.group(1)).isEmpty());
    assertThat(known.keySet())
        .as("keys in use")
        .allMatch(
            key ->
                code.contains('"' + key + '"')
                    || templates.contains("}}" + key + "{{")
                    || code.contains('"' + key.replaceFirst("[^.]*$", "") + "\" +")
                    || code.contains('"' + key.replaceFirst("[^.]*$", "") + "\"\n"));
  }

  @Test
  void numbersAndNounsFollowTheLanguage() {
    assertThat(Language.EN.say("files", 1)).isEqualTo("1 file");
    assertThat(Language.EN.say("files", 1200)).isEqualTo("1,200 files");
    assertThat(Language.DE.say("files", 1200)).isEqualTo("1.200 Dateien");
    assertThat(Language.FR.say("result.none")).isEqualTo("Aucun résultat n'est établi.");
  }

  /** Up to the parenthesis that ends a call. */
  private static int commasAfter(String code, int start) {
    int commas = 0;
    boolean quoted = false;
    for (int at = start, depth = 0; depth >= 0; at++) {
      char c = code.charAt(at);
      quoted ^= c == '"';
      depth += quoted ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
      commas += !quoted && depth == 0 && c == ',' ? 1 : 0;
    }
    return commas;
  }

  private static String textIn(Path folder, String ending) throws IOException {
    var text = new StringBuilder();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(ending)).toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }
}
