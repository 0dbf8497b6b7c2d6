package org.scrutineer.internal.format.swisspost;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Xml;

/** One text of the configuration, by language, in the order of the file. */
record Translations(Map<String, String> byLanguage) {
  static final List<String> NATIONAL = List.of("de", "fr", "it", "rm");

  /** From elements that each hold a language and the child of this name. */
  static Translations read(List<Xml> infos, String name) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (Xml info : infos) {
      if (texts.put(info.get("language").text(), info.get(name).text()) != null) {
        throw info.malformed("an earlier element has the same language");
      }
    }
    return new Translations(texts);
  }

  /**
   * From the usual nesting, such as {@code listDescription/listDescriptionInfo/listDescription}.
   */
  static Translations below(Xml parent, String name) {
    return read(parent.find(name).map(outer -> outer.all(name + "Info")).orElse(List.of()), name);
  }

  /** As a table of primes has it. */
  String joined() {
    return NATIONAL.stream()
        .map(language -> byLanguage.getOrDefault(language, ""))
        .collect(Collectors.joining("|"));
  }

  /**
   * For a reader, without the stars that mark emphasis. It is in the usual language where hers is
   * lacking.
   */
  Sentence shown(String usualLanguage, String otherwise) {
    Map<String, String> plain = new LinkedHashMap<>();
    byLanguage.forEach((language, text) -> plain.put(language, text.replace("*", "")));
    plain.values().removeIf(String::isBlank);
    return Sentence.translated(
        plain.getOrDefault(usualLanguage, plain.values().stream().findFirst().orElse(otherwise)),
        plain);
  }
}
