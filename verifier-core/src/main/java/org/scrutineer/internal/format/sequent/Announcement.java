package org.scrutineer.internal.format.sequent;

import static org.scrutineer.internal.format.sequent.SequentCheck.ENCODING;
import static org.scrutineer.internal.format.sequent.SequentCheck.RESULT;
import static org.scrutineer.internal.format.sequent.SequentCheck.WINNERS;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.check.Totals;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;

/** Compares {@code results.json} with the count. */
record Announcement(Stage stage) {
  static final List<Check> CHECKS = List.of(ENCODING, RESULT, WINNERS);

  private static final Pattern PLAIN_PIPE =
      Pattern.compile("\\w+\\.pipes\\.(results\\.do_tallies|sort\\.sort_non_iterative)");

  /** The first step of {@code config.json} that does more than count and sort, if any does. */
  static Optional<String> otherPipe(Json config) {
    if (config.isArray()) {
      return Optional.of("a bare list of pipes");
    }
    return config.get("pipes").items().stream()
        .filter(
            pipe ->
                !PLAIN_PIPE.matcher(pipe.get("type").string()).matches()
                    || pipe.find("params")
                        .filter(
                            params ->
                                !Set.of("help", "ignore_invalid_votes")
                                    .containsAll(params.members().keySet()))
                        .isPresent())
        .map(pipe -> pipe.get("type").string())
        .findFirst();
  }

  /** There is a tally for each question that was counted. */
  void compare(Json results, int questions, List<QuestionTally> tallies, long ballots) {
    List<Json> announced = results.get("questions").items(questions);
    requireNumber(results.get("total_votes"), ballots);
    for (QuestionTally tally : tallies) {
      Json question = announced.get(tally.question().index());
      requireText(question.get("title"), tally.question().title());
      requireText(question.get("tally_type"), tally.question().type());
      requireRule(question.get("min"), tally.question().min());
      requireRule(question.get("max"), tally.question().max());
      requireRule(question.get("num_winners"), tally.question().winners());
      compareKinds(question.get("totals"), tally);
      compareAnswers(question.get("answers"), tally);
      compareWinners(question.get("answers"), tally.question().winners());
    }
  }

  /**
   * Where a question asks for at least one answer, the makers' program may call a blank vote
   * invalid.
   */
  private void compareKinds(Json totals, QuestionTally tally) {
    long blank = tally.count(Vote.Kind.BLANK);
    long moved =
        tally.question().min() > 0 && totals.get("blank_votes").integer().signum() == 0 ? blank : 0;
    requireNumber(totals.get("valid_votes"), tally.count(Vote.Kind.VALID));
    requireNumber(totals.get("blank_votes"), blank - moved);
    requireNumber(totals.get("null_votes"), tally.count(Vote.Kind.INVALID) + moved);
  }

  private void compareAnswers(Json answers, QuestionTally tally) {
    Map<String, Totals.Line> lines = new LinkedHashMap<>();
    tally.totals().lines().forEach(line -> lines.put(line.id(), line));
    for (Json answer : answers.items()) {
      String option =
          ElectionQuestion.isMarked(answer, "isWriteInResult")
              ? Vote.writeIn(answer.get("text").string())
              : answer.get("id").decimal();
      Totals.Line line = lines.remove(option);
      if (line == null) {
        stage.fail(RESULT, answer, "the count has no such answer, or it is listed twice");
        continue;
      }
      requireText(answer.get("text"), line.name());
      requireNumber(answer.get("total_count"), line.votes());
      List<Json> ranks = answer.find("voters_by_position").map(Json::items).orElse(List.of());
      for (int i = 0; i < ranks.size(); i++) {
        requireNumber(ranks.get(i), tally.votersWhoRanked(option, i + 1));
      }
    }
    lines
        .values()
        .forEach(line -> stage.fail(RESULT, answers, Quote.of(line.name()) + " is missing"));
  }

  /** Ties may be broken in any way. */
  private void compareWinners(Json answers, int seats) {
    List<Json> byPlace = new ArrayList<>(answers.items());
    ToIntFunction<Json> place =
        answer ->
            answer
                .find("winner_position")
                .map(position -> position.integer(0, Integer.MAX_VALUE - 1))
                .orElse(Integer.MAX_VALUE);
    Function<Json, BigInteger> points = answer -> answer.get("total_count").integer();
    byPlace.sort(Comparator.comparingInt(place).thenComparing(points, Comparator.reverseOrder()));
    for (int i = 0; i < byPlace.size(); i++) {
      Json answer = byPlace.get(i);
      if (place.applyAsInt(answer) != (i < seats ? i : Integer.MAX_VALUE)) {
        stage.fail(
            WINNERS, answer, "the winners do not take each of the first " + seats + " places once");
      } else if (i > 0 && points.apply(answer).compareTo(points.apply(byPlace.get(i - 1))) > 0) {
        stage.fail(WINNERS, answer, "it has more points than a winner before it");
      }
    }
  }

  private void requireNumber(Json announced, long counted) {
    if (!announced.is(counted)) {
      stage.fail(
          RESULT,
          announced,
          "it is " + Quote.of(announced.decimal()) + ", and the plaintexts give " + counted);
    }
  }

  private void requireRule(Json announced, int asked) {
    if (!announced.is(asked)) {
      stage.fail(RESULT, announced, "the question has " + asked);
    }
  }

  private void requireText(Json announced, String asked) {
    if (!announced.string().equals(asked)) {
      stage.fail(RESULT, announced, "the voters saw " + Quote.of(asked));
    }
  }
}
