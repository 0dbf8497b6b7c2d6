package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Totals;

/** Adds up decoded votes under the names in the configuration, or else in the tables of primes. */
final class VoteCount {

  /** By the question that their options answer. */
  private final Map<String, Totals.Builder> contests = new LinkedHashMap<>();

  /** By the names of the options. Without a configuration, the tables' own texts are used. */
  private final Map<String, Matter.Entry> configured;

  private VoteCount(Map<String, Matter.Entry> configured) {
    this.configured = configured;
  }

  /** The real boxes, and then apart from them the test boxes. */
  static List<Totals> of(List<BoxVerifier.Contents> boxes, Optional<Configuration> configuration) {
    Map<String, Matter.Entry> configured = new HashMap<>();
    configuration.stream()
        .flatMap(signed -> signed.matters.stream())
        .flatMap(Matter::entries)
        .forEach(entry -> configured.put(entry.row().name(), entry));
    var real = new VoteCount(configured);
    var test = new VoteCount(configured);
    boxes.forEach(found -> (found.box().isTest() ? test : real).add(found));
    return Stream.concat(real.totals(), test.totals().map(Totals::asTest)).toList();
  }

  private Stream<Totals> totals() {
    return contests.values().stream().map(Totals.Builder::build);
  }

  private void add(BoxVerifier.Contents found) {
    VotingOptions options = found.box().options();
    Map<Integer, Long> counts = new HashMap<>();
    found.forEachVote(vote -> vote.primes().forEach(prime -> counts.merge(prime, 1L, Long::sum)));
    for (VotingOptions.Option option : options.table()) {
      long votes = counts.getOrDefault(option.prime(), 0L);
      Matter.Entry names =
          Optional.ofNullable(configured.get(option.name()))
              .orElseGet(
                  () ->
                      new Matter.Entry(
                          option.row(), titleOf(option), nameOf(option), Optional.empty()));
      Totals.Builder contest =
          contests.computeIfAbsent(
              option.question(), id -> new Totals.Builder(id, names.heading()));
      if (option.blank()) {
        contest.blank(votes);
      } else {
        contest.add(idOf(option), names.label(), names.list(), votes);
      }
    }
  }

  /** A candidate who may be named twice has an entry for each time, which ends in its number. */
  private static String idOf(VotingOptions.Option option) {
    return option.question().startsWith("C|") && !option.writeIn()
        ? option.name().replaceFirst("^([^|]*\\|[^|]*)\\|\\d+$", "$1")
        : option.name();
  }

  /**
   * After its tag, the meaning of an answer has the question and then the answer, each in every
   * language.
   */
  private static Sentence titleOf(VotingOptions.Option option) {
    List<String> texts = textsOf(option);
    String question = option.question();
    if (question.startsWith("L|")) {
      return say("result.lists", question.substring(2));
    } else if (question.startsWith("C|")) {
      return say("result.candidates", question.substring(2));
    }
    return texts.size() < 2 || texts.size() % 2 != 0
        ? Sentence.verbatim(question)
        : inAll(texts.subList(0, texts.size() / 2));
  }

  /**
   * That of a candidate has the family name, the first name, the usual name and the date of birth.
   */
  private static Sentence nameOf(VotingOptions.Option option) {
    List<String> texts = textsOf(option);
    if (option.writeIn()) {
      return say("result.writeIn");
    } else if (texts.isEmpty()) {
      return Sentence.verbatim(option.name());
    } else if (option.question().startsWith("C|")) {
      return Sentence.verbatim(
          texts.size() == 4 ? texts.get(2) + " " + texts.get(0) : String.join(" ", texts));
    }
    return inAll(
        option.question().startsWith("L|") || texts.size() % 2 != 0
            ? texts
            : texts.subList(texts.size() / 2, texts.size()));
  }

  private static List<String> textsOf(VotingOptions.Option option) {
    return Stream.of(option.meaning().split("\\|", -1))
        .skip(1)
        .map(text -> text.replace("*", ""))
        .toList();
  }

  private static Sentence inAll(List<String> texts) {
    Map<String, String> byLanguage = new HashMap<>();
    if (texts.size() == Translations.NATIONAL.size()) {
      IntStream.range(0, texts.size())
          .forEach(i -> byLanguage.put(Translations.NATIONAL.get(i), texts.get(i)));
    }
    return Sentence.translated(texts.get(0), byLanguage);
  }
}
