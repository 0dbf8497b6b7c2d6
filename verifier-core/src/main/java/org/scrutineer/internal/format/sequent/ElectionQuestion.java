package org.scrutineer.internal.format.sequent;

import static org.scrutineer.internal.format.sequent.SequentFormat.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Json;

/**
 * One question as the voters saw it.
 *
 * @param answers in the order of their ids, less the flags
 * @param flags those that stand for an invalid vote
 * @param method absent if its count is not one that we know
 */
record ElectionQuestion(
    int index,
    String title,
    String type,
    int min,
    int max,
    int winners,
    List<Answer> answers,
    List<Answer> flags,
    boolean takesWriteIns,
    boolean takesPanachage,
    Optional<Method> method) {
  private static final int MOST = 1_000_000;

  record Answer(int id, String text, String category, boolean isWriteIn) {}

  /**
   * How a ballot's digit for an answer gives points.
   *
   * @param base one more than the greatest digit
   * @param isRanked whether the digits are ranks, which must be 1, 2, 3 and so on
   */
  record Method(int base, boolean isRanked, IntUnaryOperator points) {}

  static ElectionQuestion read(int index, Json json) {
    List<Answer> answers = new ArrayList<>();
    List<Answer> flags = new ArrayList<>();
    Set<Integer> ids = new HashSet<>();
    for (Json item : json.get("answers").items()) {
      var answer =
          new Answer(
              item.get("id").natural(),
              item.get("text").string(),
              item.label("category").orElse(""),
              isMarked(item, "isWriteIn"));
      if (!ids.add(answer.id)) {
        throw item.malformed("another answer has this id");
      }
      (isMarked(item, "invalidVoteFlag") ? flags : answers).add(answer);
    }
    answers.sort(Comparator.comparing(Answer::id));
    int max = json.get("max").integer(0, MOST);
    String type = json.get("tally_type").string();
    return new ElectionQuestion(
        index,
        json.get("title").string(),
        type,
        json.get("min").integer(0, MOST),
        max,
        json.get("num_winners").integer(0, MOST),
        answers,
        flags,
        option(json, "allow_writeins").map(Json::bool).orElse(false),
        option(json, "enable_panachage").map(Json::bool).orElse(true),
        methodOf(json, type, max)
            .filter(known -> flags.size() < 2 && !json.flag("truncate-max-overload")));
  }

  /** An answer's properties stand among its links. */
  static boolean isMarked(Json answer, String property) {
    return answer.find("urls").stream()
        .flatMap(urls -> urls.items().stream())
        .anyMatch(
            url ->
                url.label("title").equals(Optional.of(property))
                    && url.label("url").equals(Optional.of("true")));
  }

  private static Optional<Json> option(Json question, String name) {
    return question.find("extra_options").flatMap(options -> options.find(name));
  }

  private static Optional<Method> methodOf(Json question, String type, int max) {
    return switch (type) {
      case "plurality-at-large" -> Optional.of(new Method(2, false, digit -> digit));
      case "cumulative" ->
          Optional.of(
              new Method(
                  1
                      + option(question, "cumulative_number_of_checkboxes")
                          .map(boxes -> boxes.integer(1, MOST))
                          .orElse(1),
                  false,
                  digit -> digit));
      case "borda" -> {
        int first =
            question.find("bordas-max-points").map(points -> points.integer(0, MOST)).orElse(max);
        yield Optional.of(new Method(max + 1, true, rank -> first + 1 - rank))
            .filter(any -> max > 0 && first >= max);
      }
      default -> Optional.empty();
    };
  }

  Sentence name() {
    return say("question", index + 1);
  }

  /** The name of one of this question's stages. */
  Sentence titled(Sentence stage) {
    return Sentence.listing(List.of(name(), stage));
  }
}
