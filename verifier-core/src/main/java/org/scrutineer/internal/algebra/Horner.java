package org.scrutineer.internal.algebra;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.Range;

/**
 * Multi-exponentiations whose exponents are powers of one x. Where x is far shorter than q its
 * powers are not, and Horner's rule, which raises only to x itself, can take fewer products.
 */
final class Horner {
  /** A polynomial is cut into this many blocks, which advance together and so fill the lanes. */
  private static final int BLOCKS = 32;

  private Horner() {}

  /** For each column c, the product of c[i] to the power x^i. */
  static ElementVector polynomials(List<ElementVector> columns, Scalar x) {
    Group group = columns.get(0).group();
    int size = columns.get(0).size();
    int length = Range.partsOf(size, BLOCKS);
    if (!pays(group, x, length, BLOCKS)) {
      return ElementVector.multiExp(columns, x.powers(size));
    }
    int blocks = Range.partsOf(size, length);
    ElementVector padding = group.identity().repeat(blocks * length - size);
    List<ElementVector> padded =
        columns.stream().map(column -> ElementVector.concat(List.of(column, padding))).toList();
    return evaluate(
        length,
        step ->
            padded.stream()
                .map(column -> column.gather(blocks, block -> (block + 1) * length - 1 - step))
                .toList(),
        x,
        x.pow(length).powers(blocks));
  }

  /**
   * For each column c, read as m rows of as many entries as a has, the product of c[i][j] to the
   * power x^(m-1-i) · a[j].
   */
  static ElementVector rows(List<ElementVector> columns, Scalar x, ScalarVector a) {
    int n = a.size();
    int m = columns.get(0).size() / n;
    Sizes.requireEqual(m * n, columns.get(0).size());
    if (!pays(columns.get(0).group(), x, m, n)) {
      ScalarVector powers = x.powers(m);
      List<ScalarVector> rows =
          IntStream.range(0, m).mapToObj(i -> a.times(powers.get(m - 1 - i))).toList();
      return ElementVector.multiExp(columns, ScalarVector.concat(rows).stored());
    }
    return evaluate(
        m, i -> columns.stream().map(column -> column.slice(i * n, (i + 1) * n)).toList(), x, a);
  }

  /** Folds the rows of every column, highest power first, and raises what is left to a. */
  private static ElementVector evaluate(
      int rows, IntFunction<List<ElementVector>> row, Scalar x, ScalarVector a) {
    ElementVector folded = ElementVector.concat(row.apply(0));
    for (int i = 1; i < rows; i++) {
      folded = folded.pow(x).times(ElementVector.concat(row.apply(i)));
    }
    ElementVector all = folded;
    List<Range> columns = Range.chunks(all.size(), a.size());
    return ElementVector.multiExp(
        columns.stream().map(column -> all.slice(column.from(), column.to())).toList(), a);
  }

  /** Whether folding m rows of n takes fewer products than one multi-exponentiation. */
  private static boolean pays(Group group, Scalar x, int m, int n) {
    int full = group.q().bitLength();
    long eachFold = group.bulk.multiExpCost(1, x.value().bitLength());
    long byHorner = (m - 1L) * n * eachFold + group.bulk.multiExpCost(n, full);
    return m > 1 && byHorner < group.bulk.multiExpCost((long) m * n, full);
  }
}
