package org.scrutineer.internal.check;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Something that the signer of a record reads, as a key with arguments, so that it can be said in
 * her language. No code may parse its text.
 *
 * @param arguments strings, numbers, other sentences, and lists of these
 */
public record Sentence(Book book, String key, List<Object> arguments) {
  /** The language of JSON, of traces and of the library. */
  public static final Locale ENGLISH = Locale.ROOT;

  private static final Pattern COUNT = Pattern.compile("\\{(\\d):([^|}]*)\\|([^}]*)}");

  /**
   * The sentences of one package. Its {@code sentences.properties} has them in English, and {@code
   * sentences_de.properties} in German. They are patterns of {@link MessageFormat}, in which an
   * apostrophe stands for itself and <code>{0:vote|votes}</code> is a number with its noun.
   */
  public record Book(String packageName) {
    public static Book beside(Class<?> anyClassOfThePackage) {
      return new Book(anyClassOfThePackage.getPackageName());
    }

    public Sentence say(String key, Object... arguments) {
      return new Sentence(this, key, List.of(arguments));
    }

    private String pattern(String key, Locale language) {
      return ResourceBundle.getBundle(packageName + ".sentences", language).getString(key);
    }
  }

  /** Text that is the same in every language: a name, or the message of a finding or obstacle. */
  public static Sentence verbatim(String text) {
    return Book.beside(Sentence.class).say("verbatim", text);
  }

  /** A name that the files give in several languages, by the codes of those. */
  public static Sentence translated(String usual, Map<String, String> byLanguage) {
    return Book.beside(Sentence.class).say("verbatim", new Translations(usual, byLanguage));
  }

  private record Translations(String usual, Map<String, String> byLanguage) {}

  /** These parts, with commas between them. */
  public static Sentence listing(List<Sentence> parts) {
    return Book.beside(Sentence.class).say("verbatim", parts);
  }

  public String in(Locale language) {
    return in(language, Map.of());
  }

  /** The same, with a party's name wherever its role would stand. */
  public String in(Locale language, Map<Sentence, String> names) {
    Object[] words = arguments.stream().map(argument -> in(language, names, argument)).toArray();
    if (key.equals("verbatim")) {
      return String.valueOf(words[0]);
    }
    return new MessageFormat(expand(book.pattern(key, language)), language).format(words);
  }

  private static String expand(String pattern) {
    return COUNT.matcher(pattern.replace("'", "''")).replaceAll("{$1} {$1,choice,0#$3|1#$2|1<$3}");
  }

  private static Object in(Locale language, Map<Sentence, String> names, Object argument) {
    if (argument instanceof List<?> list) {
      return list.stream()
          .map(item -> String.valueOf(in(language, names, item)))
          .collect(Collectors.joining(", "));
    } else if (argument instanceof Translations name) {
      return name.byLanguage.getOrDefault(
          language.equals(ENGLISH) ? "en" : language.getLanguage(), name.usual);
    } else if (argument instanceof Sentence sentence) {
      return names.containsKey(sentence) ? names.get(sentence) : sentence.in(language, names);
    }
    return argument;
  }

  @Override
  public String toString() {
    return in(ENGLISH);
  }
}
