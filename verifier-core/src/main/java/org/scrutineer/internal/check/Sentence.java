package org.scrutineer.internal.check;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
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

  /** These parts, with commas between them. */
  public static Sentence listing(List<Sentence> parts) {
    return Book.beside(Sentence.class).say("verbatim", parts);
  }

  public String in(Locale language) {
    Object[] words = arguments.stream().map(argument -> in(language, argument)).toArray();
    return new MessageFormat(expand(book.pattern(key, language)), language).format(words);
  }

  private static String expand(String pattern) {
    return COUNT.matcher(pattern.replace("'", "''")).replaceAll("{$1} {$1,choice,0#$3|1#$2|1<$3}");
  }

  private static Object in(Locale language, Object argument) {
    if (argument instanceof List<?> list) {
      return list.stream()
          .map(item -> String.valueOf(in(language, item)))
          .collect(Collectors.joining(", "));
    }
    return argument instanceof Sentence sentence ? sentence.in(language) : argument;
  }

  @Override
  public String toString() {
    return in(ENGLISH);
  }
}
