package org.scrutineer.testvectors.swisspost;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.format.swisspost.VotingOptions.Option;
import org.scrutineer.internal.format.swisspost.VotingOptions.Vote;
import org.scrutineer.internal.format.swisspost.WriteIns;

/**
 * A yes-or-no question and a seat for each write-in, and the few ways in which voters fill it in.
 */
final class BallotPaper {
  // The plaintexts: two votes, padding, and two that are no votes.
  static final int YES = 0;
  static final int NO = 1;
  static final int ONES = 2;
  static final int OVERVOTE = 3;
  static final int JUNK = 4;

  private static final String NAME = Agenda.WRITE_IN;

  final List<Option> table = new ArrayList<>();
  private final ModularGroup group;
  private final int width;
  private final List<Vote> votes = new ArrayList<>();

  BallotPaper(ModularGroup group, int width) {
    this.group = group;
    this.width = width;
    List<Option> yes = new ArrayList<>(List.of(add("question", "yes")));
    List<Option> no = new ArrayList<>(List.of(add("question", "no")));
    add("question", "blank");
    for (int seat = 1; seat < width; seat++) {
      no.add(add("seat " + seat, "blank"));
      yes.add(add("seat " + seat, "write-in"));
    }
    votes.add(vote(yes, Collections.nCopies(width - 1, NAME)));
    votes.add(vote(no, List.of()));
  }

  /** The paper of a whole election. */
  BallotPaper(ModularGroup group, int width, Agenda agenda) {
    this.group = group;
    this.width = width;
    agenda.rows.forEach(row -> add(row.name(), row.meaning(), row.question()));
    for (int voter : List.of(YES, NO)) {
      List<Option> chosen =
          IntStream.range(0, table.size())
              .filter(i -> agenda.rows.get(i).voters().contains(voter))
              .mapToObj(table::get)
              .toList();
      votes.add(vote(chosen, Collections.nCopies(voter == YES ? width - 1 : 0, NAME)));
    }
  }

  /** What the tally lists for a plaintext. */
  Vote listed(int plaintext) {
    return votes.get(plaintext == NO ? NO : YES);
  }

  /**
   * The first {@code count} plaintexts, by column.
   *
   * @param mask what divides out of the junk to leave the first vote
   */
  List<ElementVector> palette(int count, ElementVector mask) {
    BigInteger yes = product(listed(YES));
    BigInteger no = product(listed(NO));
    BigInteger both = yes.multiply(BigInteger.valueOf(table.get(1).prime()));
    BigInteger written = spell(NAME).pow(2);
    List<ElementVector> columns = new ArrayList<>();
    for (int c = 0; c < width; c++) {
      Candidates values = group.candidates();
      (c == 0 ? Stream.of(yes, no, ONE, both) : Stream.of(written, ONE, ONE, written))
          .forEach(values::add);
      ElementVector column = group.admit(List.of(values)).columns().get(0);
      Element junk = column.get(YES).times(mask.get(c));
      columns.add(ElementVector.concat(List.of(column, junk.asVector())).slice(0, count));
    }
    return columns;
  }

  private Option add(String question, String answer) {
    String name = question + "|" + answer;
    String kind =
        answer.equals("blank") ? "BLANK" : answer.equals("write-in") ? "WRITE_IN" : "NON_BLANK";
    return add(name, kind + "|" + name, question);
  }

  /** Adds an option under the next prime that is a member. */
  private Option add(String name, String meaning, String question) {
    BigInteger prime =
        BigInteger.valueOf(table.isEmpty() ? 3 : table.get(table.size() - 1).prime());
    Candidates candidate;
    do {
      prime = prime.nextProbablePrime();
      candidate = group.candidates();
      candidate.add(prime);
    } while (!group.admit(List.of(candidate)).allMembers());
    var option = new Option(prime.intValueExact(), name, meaning, question);
    table.add(option);
    return option;
  }

  private static Vote vote(List<Option> chosen, List<String> writeIns) {
    return new Vote(
        chosen.stream().map(Option::prime).toList(),
        chosen.stream().map(Option::name).toList(),
        writeIns);
  }

  private static BigInteger product(Vote vote) {
    return vote.primes().stream().map(BigInteger::valueOf).reduce(ONE, BigInteger::multiply);
  }

  private static BigInteger spell(String text) {
    BigInteger base = BigInteger.valueOf(WriteIns.ALPHABET.length());
    return text.chars()
        .mapToObj(c -> BigInteger.valueOf(WriteIns.ALPHABET.indexOf(c)))
        .reduce(BigInteger.ZERO, (number, digit) -> number.multiply(base).add(digit));
  }
}
