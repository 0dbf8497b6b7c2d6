package org.scrutineer.internal.format.belenios;

import static java.util.stream.Collectors.joining;
import static org.scrutineer.internal.format.belenios.BeleniosFormat.say;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Totals;
import org.scrutineer.internal.format.Frequencies;

/** A verified result, under the names of the election's questions and answers. Ids count from 1. */
record Contests(Definition election, StatedResult result, Account account) {
  List<Totals> totals() {
    return election.questions().stream()
        .flatMap(
            question ->
                question.isMixed() ? mixed(question).stream() : Stream.of(counted(question)))
        .toList();
  }

  private Totals counted(Question question) {
    var totals = new Totals.Builder(id(question), Sentence.verbatim(question.title()));
    PrimitiveIterator.OfLong counts =
        result.of(question).stream().mapToLong(BigInteger::longValueExact).iterator();
    if (question.hasBlank()) {
      totals.blank(counts.nextLong());
    }
    for (int l = 0; l < question.names().size(); l++) {
      List<String> names = question.names().get(l);
      for (int i = 0; i < names.size(); i++) {
        Sentence name = Sentence.verbatim(names.get(i));
        if (question.kind() == Question.Kind.PLAIN) {
          totals.add(Integer.toString(i + 1), names.get(i), counts.nextLong());
        } else if (i == 0) {
          totals.add(
              Integer.toString(l + 1), say("listVotes", name), Optional.empty(), counts.nextLong());
        } else {
          totals.add((l + 1) + "." + i, name, Optional.of(names.get(0)), counts.nextLong());
        }
      }
    }
    return totals.build();
  }

  /** Each distinct row with its frequency. */
  private List<Totals> mixed(Question question) {
    List<BigInteger> marked =
        result.of(question).stream()
            .filter(row -> !question.hasBlank() || row.signum() != 0)
            .toList();
    var totals =
        new Totals.Builder(id(question), heading(question))
            .blank((long) result.of(question).size() - marked.size());
    return Frequencies.into(
        totals,
        marked.stream()
            .map(row -> numbers(row, question).stream().map(String::valueOf).collect(joining(",")))
            .iterator(),
        account);
  }

  private static Sentence heading(Question question) {
    List<String> names = question.names().get(0);
    List<String> grades = question.grades();
    return switch (question.method()) {
      case "Schulze", "STV" -> say("rows.ranks", question.title(), names);
      case "MajorityJudgment" ->
          say(
              "rows.grades",
              question.title(),
              names,
              Lists.of(grades.size(), i -> (i + 1) + " = " + grades.get(i)));
      default -> say("rows.numbers", question.title(), names);
    };
  }

  /** The decrypted answers to mixed questions. */
  void offer(Consumer<Map<String, Object>> sink) {
    election
        .mixed()
        .forEach(
            question ->
                result
                    .of(question)
                    .forEach(
                        row ->
                            sink.accept(
                                Named.of(
                                    "question", id(question), "numbers", numbers(row, question)))));
  }

  private static List<Integer> numbers(BigInteger row, Question question) {
    return Lists.of(
        question.width(),
        i -> row.shiftRight(Byte.SIZE * (question.width() - 1 - i)).intValue() & 0xff);
  }

  private static String id(Question question) {
    return Integer.toString(question.number());
  }
}
