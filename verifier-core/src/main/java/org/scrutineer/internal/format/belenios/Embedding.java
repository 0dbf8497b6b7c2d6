package org.scrutineer.internal.format.belenios;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;

/**
 * How the bytes of a mixed answer lie in an element: they are the top of its number, and the rest
 * is the least that gives a member.
 */
public record Embedding(GroupText notation) {
  /** So many numbers of each answer are tried at a time. */
  private static final int TRIED = 8;

  private static final int ANSWERS_AT_ONCE = 1024;

  /** The answer that each element holds, as an integer of n bytes. */
  List<BigInteger> answersIn(ElementVector M, int n) {
    BigInteger bound = BigInteger.ONE.shiftLeft(Byte.SIZE * n);
    List<BigInteger> answers = new ArrayList<>();
    notation
        .encoding()
        .forEachRow(
            List.of(M),
            number -> answers.add(new BigInteger(1, number.get(0)).shiftRight(pad()).mod(bound)));
    return answers;
  }

  /** The element of each answer. */
  public ElementVector elementsOf(List<BigInteger> answers) {
    Map<BigInteger, Element> found = new HashMap<>();
    List<BigInteger> distinct = answers.stream().distinct().toList();
    for (Range part : Range.chunks(distinct.size(), ANSWERS_AT_ONCE)) {
      List<BigInteger> open = distinct.subList(part.from(), part.to());
      for (int offset = 0; !open.isEmpty(); offset += TRIED) {
        search(open, offset, found);
        open = open.stream().filter(answer -> !found.containsKey(answer)).toList();
      }
    }
    return ElementVector.of(notation.group(), answers.stream().map(found::get).toList());
  }

  private void search(List<BigInteger> answers, int offset, Map<BigInteger, Element> found) {
    Encoding encoding = notation.encoding();
    Columns sieve = Columns.sifting();
    ElementColumn numbers = sieve.elements(encoding, Origin.named("", ""));
    for (BigInteger answer : answers) {
      IntStream.range(offset, offset + TRIED)
          .forEach(
              i ->
                  numbers.add(
                      FixedWidth.of(
                          encoding.width(), answer.shiftLeft(pad()).add(BigInteger.valueOf(i)))));
    }
    BitSet members = sieve.goodRows(numbers.size());
    Iterator<Element> elements = numbers.select(members).toList().iterator();
    members.stream().forEach(row -> found.putIfAbsent(answers.get(row / TRIED), elements.next()));
  }

  private int pad() {
    return notation.mixing().orElseThrow().pad();
  }
}
