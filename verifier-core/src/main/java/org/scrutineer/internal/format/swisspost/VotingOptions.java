package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.input.Json;

/** A ballot box's table of primes, and the way from plaintexts to votes. */
public record VotingOptions(List<Option> table) {
  private static final int ELEMENTS_AT_ONCE = 2048;

  /** One entry of the table. Options with the same {@code question} answer the same one. */
  public record Option(int prime, String name, String meaning, String question) {
    static Option read(Json entry) {
      return new Option(
          entry.get("encodedVotingOption").natural(),
          entry.get("actualVotingOption").string(),
          entry.get("semanticInformation").string(),
          entry.get("correctnessInformation").string());
    }

    Configuration.Row row() {
      return new Configuration.Row(name, meaning, question);
    }

    boolean blank() {
      return meaning.startsWith("BLANK");
    }

    boolean writeIn() {
      return meaning.startsWith("WRITE_IN");
    }
  }

  /** A decoded vote, as the tally lists it. */
  public record Vote(List<Integer> primes, List<String> options, List<String> writeIns) {}

  /** From the array {@code pTable}. */
  public static VotingOptions read(Json pTable) {
    return new VotingOptions(pTable.each(Option::read));
  }

  /** The width δ of a plaintext: the product of primes, and a place for each write-in. */
  public int width() {
    return 1 + (int) table.stream().filter(Option::writeIn).count();
  }

  /**
   * Hands over each plaintext that is not all ones, in order: its row, and its vote if it is one.
   *
   * @param plaintexts by column
   */
  public void decode(List<ElementVector> plaintexts, BiConsumer<Integer, Optional<Vote>> action) {
    List<String> questions = questions();
    int most = Math.max(1, ELEMENTS_AT_ONCE / plaintexts.size());
    for (Range chunk : Range.chunks(plaintexts.get(0).size(), most)) {
      List<List<Element>> columns =
          plaintexts.stream().map(c -> c.slice(chunk.from(), chunk.to()).toList()).toList();
      Map<Integer, Optional<List<Option>>> choices = new LinkedHashMap<>();
      List<Element> written = new ArrayList<>();
      for (int row = 0; row < chunk.size(); row++) {
        List<Element> M = rowOf(columns, row);
        if (!M.stream().allMatch(Element::isIdentity)) {
          Optional<List<Option>> choice = factor(M.get(0).x(), questions);
          choices.put(chunk.from() + row, choice);
          choice.ifPresent(options -> written.addAll(M.subList(1, 1 + writeIns(options))));
        }
      }
      Iterator<String> texts =
          WriteIns.decode(ElementVector.of(plaintexts.get(0).group(), written)).iterator();
      choices.forEach((row, choice) -> action.accept(row, choice.map(c -> vote(c, texts))));
    }
  }

  /** A vote answers each question once, and each question has one blank option. */
  List<String> questions() {
    return table.stream().filter(Option::blank).map(Option::question).toList();
  }

  private Optional<List<Option>> factor(BigInteger product, List<String> questions) {
    List<Option> chosen = new ArrayList<>();
    BigInteger rest = product;
    for (Option option : table) {
      BigInteger[] division = rest.divideAndRemainder(BigInteger.valueOf(option.prime()));
      if (division[1].signum() == 0) {
        chosen.add(option);
        rest = division[0];
      }
    }
    boolean complete = chosen.stream().map(Option::question).toList().equals(questions);
    return complete && rest.equals(BigInteger.ONE) ? Optional.of(chosen) : Optional.empty();
  }

  private static Vote vote(List<Option> chosen, Iterator<String> texts) {
    return new Vote(
        chosen.stream().map(Option::prime).toList(),
        chosen.stream().map(Option::name).toList(),
        Lists.of(writeIns(chosen), i -> texts.next()));
  }

  private static int writeIns(List<Option> chosen) {
    return (int) chosen.stream().filter(Option::writeIn).count();
  }

  private static List<Element> rowOf(List<List<Element>> columns, int row) {
    return columns.stream().map(column -> column.get(row)).toList();
  }
}
