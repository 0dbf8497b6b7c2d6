package org.scrutineer.internal.algebra;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A list of ElGamal ciphertexts of width m, by column. Column j holds (a_j, b_j) = (g^r, y_j^r ·
 * M). One such ciphertext on its own is an {@link ElementVector} of 2m: all the a's, then all the
 * b's.
 */
public record Ciphertexts(List<ElementVector> a, List<ElementVector> b) {
  public Ciphertexts {
    a = List.copyOf(a);
    b = List.copyOf(b);
    Sizes.requireEqual(a.size(), b.size());
    int size = a.get(0).size();
    Stream.concat(a.stream(), b.stream()).forEach(c -> Sizes.requireEqual(size, c.size()));
  }

  /** From all the a columns followed by all the b columns. */
  public static Ciphertexts of(List<ElementVector> columns) {
    int width = columns.size() / 2;
    return new Ciphertexts(columns.subList(0, width), columns.subList(width, columns.size()));
  }

  /** The lists, of which there is at least one, one after another. */
  public static Ciphertexts concat(List<Ciphertexts> lists) {
    return of(
        IntStream.range(0, 2 * lists.get(0).width())
            .mapToObj(
                j ->
                    ElementVector.concat(
                        lists.stream().map(list -> list.columns().get(j)).toList()))
            .toList());
  }

  public int size() {
    return a.get(0).size();
  }

  public int width() {
    return a.size();
  }

  /** The a and the b in one cell. */
  public List<Element> get(int row, int column) {
    return List.of(a.get(column).get(row), b.get(column).get(row));
  }

  public List<ElementVector> columns() {
    return Stream.concat(a.stream(), b.stream()).toList();
  }

  /** The one ciphertext that is the product of row i to the power of exponent i. */
  public ElementVector multiExp(ScalarVector exponents) {
    return ElementVector.multiExp(columns(), exponents);
  }

  /** The rows in which two lists of one shape differ. */
  public BitSet differences(Ciphertexts other) {
    Sizes.requireEqual(width(), other.width());
    var rows = new BitSet();
    for (int j = 0; j < width(); j++) {
      rows.or(a.get(j).differences(other.a.get(j)));
      rows.or(b.get(j).differences(other.b.get(j)));
    }
    return rows;
  }
}
