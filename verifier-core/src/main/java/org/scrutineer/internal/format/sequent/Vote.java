package org.scrutineer.internal.format.sequent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.FixedWidth;

/** What one plaintext says. Only a valid vote has marks. */
record Vote(Kind kind, List<Mark> marks) {
  private static final Vote INVALID = new Vote(Kind.INVALID, List.of());

  enum Kind {
    VALID,
    BLANK,
    INVALID
  }

  /**
   * One answer that a vote gives points.
   *
   * @param option the answer's id, or {@link #writeIn} of the text
   * @param digit its rank, or how many boxes are ticked
   */
  record Mark(String option, String text, String category, int digit) {}

  static String writeIn(String text) {
    return "write-in:" + text;
  }

  /**
   * Reads the digits of m − 1 from the lowest: the flag of an invalid vote, one for each answer,
   * and the bytes of write-ins.
   */
  static Vote decode(ElectionQuestion question, ElectionQuestion.Method method, BigInteger m) {
    BigInteger number = m.subtract(BigInteger.ONE);
    BigInteger rest = number.shiftRight(1);
    int[] digits = new int[question.answers().size()];
    for (int i = 0; i < digits.length && rest.signum() > 0; i++) {
      BigInteger[] split = rest.divideAndRemainder(BigInteger.valueOf(method.base()));
      rest = split[0];
      digits[i] = split[1].intValue();
    }
    Optional<List<String>> texts = writeIns(question, rest);
    if (number.testBit(0) || texts.isEmpty()) {
      return INVALID;
    }
    Iterator<String> written = texts.get().iterator();
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < digits.length; i++) {
      ElectionQuestion.Answer answer = question.answers().get(i);
      String text = answer.isWriteIn() ? written.next() : answer.text();
      if (digits[i] > 0) {
        marks.add(
            new Mark(
                answer.isWriteIn() ? writeIn(text) : String.valueOf(answer.id()),
                text,
                answer.category(),
                digits[i]));
      }
    }
    List<String> filled = texts.get().stream().filter(text -> !text.isEmpty()).toList();
    if (Set.copyOf(filled).size() < filled.size()) {
      return INVALID;
    }
    return marks.isEmpty()
        ? new Vote(Kind.BLANK, marks)
        : keepsTheRules(question, method, marks) ? new Vote(Kind.VALID, marks) : INVALID;
  }

  private static boolean keepsTheRules(
      ElectionQuestion question, ElectionQuestion.Method method, List<Mark> marks) {
    int[] ranks = marks.stream().mapToInt(Mark::digit).sorted().toArray();
    return marks.size() >= question.min()
        && marks.size() <= question.max()
        && (question.takesPanachage() || marks.stream().map(Mark::category).distinct().count() == 1)
        && (!method.isRanked()
            || Arrays.equals(ranks, IntStream.rangeClosed(1, ranks.length).toArray()));
  }

  /**
   * A text for each place of a write-in, unless the number holds something else. Zero bytes stand
   * between them.
   */
  private static Optional<List<String>> writeIns(ElectionQuestion question, BigInteger rest) {
    List<String> printed =
        question.answers().stream()
            .filter(ElectionQuestion.Answer::isWriteIn)
            .map(ElectionQuestion.Answer::text)
            .toList();
    if (!question.takesWriteIns() || printed.isEmpty()) {
      return Optional.of(printed).filter(any -> question.takesWriteIns() || rest.signum() == 0);
    }
    byte[] bytes =
        rest.signum() == 0
            ? new byte[0]
            : org.bouncycastle.util.Arrays.reverse(FixedWidth.of(FixedWidth.bytesFor(rest), rest));
    String all = new String(bytes, UTF_8);
    List<String> texts = new ArrayList<>(List.of(all.split("\0", -1)));
    while (texts.size() < printed.size()) {
      texts.add("");
    }
    return Optional.of(texts)
        .filter(any -> texts.size() == printed.size() && Arrays.equals(all.getBytes(UTF_8), bytes));
  }
}
