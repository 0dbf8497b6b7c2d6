package org.scrutineer.testvectors.formal;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;

/** The numbers that Tie.v draws by name and index, as scalars and as logarithms of elements. */
record Draws(Group group) {
  static BigInteger number(String name, int i) {
    long seed = 0;
    for (int at = name.length() - 1; at >= 0; at--) {
      seed = name.charAt(at) + 131 * seed;
    }
    return new BigInteger(Long.toUnsignedString(stir(stir(stir(seed) + i))));
  }

  private static long stir(long x) {
    return 0xbf58476d1ce4e5b9L * (x ^ (x >>> 31));
  }

  ScalarVector scalars(List<BigInteger> numbers) {
    return group.scalars().reduce(numbers.size(), numbers.iterator()::next);
  }

  static List<BigInteger> numbers(String name, int column, int count) {
    return IntStream.range(0, count).mapToObj(i -> number(name, 100 * column + i)).toList();
  }

  ScalarVector scalars(String name, int column, int count) {
    return scalars(numbers(name, column, count));
  }

  ScalarVector scalars(String name, int count) {
    return scalars(name, 0, count);
  }

  Scalar scalar(String name) {
    return scalars(name, 1).get(0);
  }

  ElementVector elements(String name, int column, int count) {
    return group.generator().pow(scalars(name, column, count));
  }

  ElementVector elements(String name, int count) {
    return elements(name, 0, count);
  }

  Element element(String name) {
    return elements(name, 1).get(0);
  }

  List<ElementVector> columns(String name, int from, int width, int count) {
    return IntStream.range(from, from + width)
        .mapToObj(column -> elements(name, column, count))
        .toList();
  }
}
