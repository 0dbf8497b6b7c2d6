package org.scrutineer.internal.algebra;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A list of ElGamal ciphertexts of width l whose parts share their randomness, by column: (γ, φ_0,
 * ...) = (g^r, y_0^r · M_0, ...). One on its own is an {@link ElementVector} of l + 1, γ first.
 */
public record MultiCiphertexts(ElementVector gamma, List<ElementVector> phis) {
  public MultiCiphertexts {
    phis = List.copyOf(phis);
    phis.forEach(phi -> Sizes.requireEqual(gamma.size(), phi.size()));
  }

  /** From the column γ followed by the columns φ. */
  public static MultiCiphertexts of(List<ElementVector> columns) {
    return new MultiCiphertexts(columns.get(0), columns.subList(1, columns.size()));
  }

  public int size() {
    return gamma.size();
  }

  public int width() {
    return phis.size();
  }

  public List<ElementVector> columns() {
    return Stream.concat(Stream.of(gamma), phis.stream()).toList();
  }

  public ElementVector get(int row) {
    return ElementVector.concat(map(column -> column.slice(row, row + 1)).columns());
  }

  /** The list that has the same thing done to each of its columns. */
  public MultiCiphertexts map(UnaryOperator<ElementVector> operator) {
    return of(columns().stream().map(operator).toList());
  }

  /** The one ciphertext that is the product of row i to the power x^i. */
  public ElementVector polynomial(Scalar x) {
    return ElementVector.polynomials(columns(), x);
  }

  /**
   * Reads the list as a matrix C of m rows, each as long as a, and gives the product of C[i][j] to
   * the power x^(m-1-i) · a[j].
   */
  public ElementVector matrixPower(Scalar x, ScalarVector a) {
    Group group = gamma.group();
    a.requireFor(group, a.size());
    Sizes.requireEqual(size() / a.size() * a.size(), size());
    return group.vectorOf(
        group.arithmetic.matrixPowers(
            ElementVector.asRecords(columns()), group.scalars().valueOf(x), a.asRecords()));
  }
}
