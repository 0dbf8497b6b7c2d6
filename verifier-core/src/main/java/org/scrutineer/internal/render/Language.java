package org.scrutineer.internal.render;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Verdict;

/** A language of the record and of the text report. */
public enum Language {
  EN,
  DE,
  FR,
  ES,
  ET;

  private static final Sentence.Book BOOK = Sentence.Book.beside(Language.class);

  /** From its code, in either case. */
  public static Language of(String code) {
    return Stream.of(values())
        .filter(known -> known.name().equalsIgnoreCase(code))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no language " + Quote.of(code) + ": choose en, de, fr, es or et"));
  }

  /** English for one that we do not speak. */
  public static Language nearest(Locale locale) {
    return Stream.of(values())
        .filter(known -> Words.of(known).equals(locale.getLanguage()))
        .findFirst()
        .orElse(EN);
  }

  public Locale locale() {
    return this == EN ? Sentence.ENGLISH : Locale.forLanguageTag(Words.of(this));
  }

  public String say(String key, Object... arguments) {
    return BOOK.say(key, arguments).in(locale());
  }

  public String word(Verdict verdict) {
    return say("verdict." + Words.of(verdict));
  }

  public String word(Step step) {
    return say("step." + Words.of(step));
  }

  String word(Status status) {
    return say("status." + Words.of(status));
  }

  String number(long value) {
    return say("number", value);
  }

  String date(LocalDate day) {
    return this == EN
        ? day.format(DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH))
        : day.format(DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG).withLocale(locale()));
  }
}
