package org.scrutineer.internal.algebra;

import java.util.List;

/**
 * One side of an equation between ciphertexts, not yet computed: in each column, the product of a
 * list's entries to exponents that all columns share, raised to a power, times a factor.
 */
public final class ColumnProduct {
  private final Group group;
  private final List<ElementVector> columns;
  private final ScalarVector exponents;
  private final Scalar power;
  private final ElementVector factor;

  private ColumnProduct(
      List<ElementVector> columns, ScalarVector exponents, Scalar power, ElementVector factor) {
    Sizes.requireEqual(columns.get(0).size(), exponents.size());
    Sizes.requireEqual(columns.size(), factor.size());
    this.group = factor.group();
    this.columns = columns;
    this.exponents = exponents;
    this.power = power;
    this.factor = factor;
  }

  /** The product of row i to the power of exponent i. */
  public static ColumnProduct of(Ciphertexts list, ScalarVector exponents) {
    Group group = list.a().get(0).group();
    ElementVector one = group.identity().repeat(2 * list.width());
    return new ColumnProduct(list.columns(), exponents, group.scalars().of(1), one);
  }

  public ColumnProduct pow(Scalar exponent) {
    return new ColumnProduct(columns, exponents, power.times(exponent), factor.pow(exponent));
  }

  public ColumnProduct times(ElementVector other) {
    return new ColumnProduct(columns, exponents, power, factor.times(other));
  }

  public Group group() {
    return group;
  }

  public int size() {
    return columns.size();
  }

  /** The value in every column. */
  public ElementVector evaluate() {
    return ElementVector.multiExp(columns, exponents).pow(power).times(factor);
  }

  /** The same, computed only if and when it is read. */
  public ElementVector onDemand() {
    return new ElementVector(
        group,
        size(),
        part -> {
          var some =
              new ColumnProduct(
                  columns.subList(part.from(), part.to()),
                  exponents,
                  power,
                  factor.slice(part.from(), part.to()));
          return some.evaluate().records(part.plus(-part.from()));
        });
  }

  /** The product over the columns of each column's value to the power of its weight. */
  public Element weighted(ScalarVector weights) {
    List<ScalarVector> scaled = weights.toList().stream().map(exponents::times).toList();
    Element merged = ElementVector.concat(columns).multiExp(ScalarVector.concat(scaled));
    return merged.pow(power).times(factor.multiExp(weights));
  }

  /** Whether the engine computes {@link #weighted} clearly faster than {@link #evaluate}. */
  public boolean isQuickerWeighted(int weightBits) {
    return exponents.size() > 0
        && group.arithmetic.prefersOneColumn(size(), exponents.asRecords(), weightBits);
  }
}
