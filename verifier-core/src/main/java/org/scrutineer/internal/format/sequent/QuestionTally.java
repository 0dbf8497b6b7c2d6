package org.scrutineer.internal.format.sequent;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Totals;

/** The count of one question. */
final class QuestionTally {
  private final ElectionQuestion question;
  private final Totals.Builder totals;
  private final Map<Vote.Kind, Long> kinds = new EnumMap<>(Vote.Kind.class);
  private final Map<String, Map<Integer, Long>> byRank = new HashMap<>();

  /** From how often each plaintext occurs. */
  QuestionTally(
      ElectionQuestion question, ElectionQuestion.Method method, Map<BigInteger, Long> plaintexts) {
    this.question = question;
    totals =
        new Totals.Builder(String.valueOf(question.index()), Sentence.verbatim(question.title()));
    Stream.concat(question.answers().stream(), question.flags().stream())
        .filter(answer -> !answer.isWriteIn())
        .forEach(answer -> add(String.valueOf(answer.id()), answer.text(), answer.category(), 0));
    plaintexts.forEach(
        (m, times) -> {
          Vote vote = Vote.decode(question, method, m);
          kinds.merge(vote.kind(), times, Long::sum);
          for (Vote.Mark mark : vote.marks()) {
            add(mark.option(), mark.text(), "", times * method.points().applyAsInt(mark.digit()));
            byRank
                .computeIfAbsent(mark.option(), any -> new HashMap<>())
                .merge(mark.digit(), times, Long::sum);
          }
        });
    totals.blank(count(Vote.Kind.BLANK)).invalid(count(Vote.Kind.INVALID));
  }

  private void add(String option, String text, String category, long points) {
    totals.add(
        option,
        Sentence.verbatim(text),
        Optional.of(category).filter(name -> !name.isEmpty()),
        points);
  }

  ElectionQuestion question() {
    return question;
  }

  Totals totals() {
    return totals.build();
  }

  long count(Vote.Kind kind) {
    return kinds.getOrDefault(kind, 0L);
  }

  long votersWhoRanked(String option, int rank) {
    return byRank.getOrDefault(option, Map.of()).getOrDefault(rank, 0L);
  }
}
