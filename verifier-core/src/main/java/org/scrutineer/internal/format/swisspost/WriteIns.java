package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;

/** A write-in is the square of the number that its characters spell in base 141. */
public final class WriteIns {
  /** The digits, from 0 up. */
  public static final String ALPHABET =
      "# '(),-./"
          + range('0', '9')
          + range('A', 'Z')
          + range('a', 'z')
          + "¢ŠšŽžŒœŸ"
          + range('À', 'Ö')
          + range('Ø', 'ö')
          + range('ø', 'ÿ');

  private static final int LONGEST = 400;

  private WriteIns() {}

  /** The text of each element of a safe-prime group. */
  public static List<String> decode(ElementVector squares) {
    Group group = squares.group();
    Scalar half = group.scalars().reduce(group.p().add(BigInteger.ONE).shiftRight(2));
    return squares.pow(half).toList().stream()
        .map(root -> text(root.x().min(group.p().subtract(root.x()))))
        .toList();
  }

  private static String text(BigInteger number) {
    BigInteger base = BigInteger.valueOf(ALPHABET.length());
    var digits = new StringBuilder();
    for (BigInteger rest = number; rest.signum() > 0; ) {
      BigInteger[] division = rest.divideAndRemainder(base);
      digits.append(ALPHABET.charAt(division[1].intValueExact()));
      rest = division[0];
    }
    return digits.reverse().substring(0, Math.min(digits.length(), LONGEST));
  }

  private static String range(char first, char last) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
