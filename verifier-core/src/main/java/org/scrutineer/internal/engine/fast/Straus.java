package org.scrutineer.internal.engine.fast;

import java.util.Arrays;
import org.scrutineer.internal.base.Range;

/** Multi-exponentiation from a table of small powers, for many short rows in step. */
final class Straus {
  private static final int MAX_WIDTH = 8;

  private Straus() {}

  /** Estimated products, and slots, for each base, less the squarings. */
  static long costPerBase(int bits) {
    return cost(bits, bestWidth(bits));
  }

  private static long cost(int bits, int width) {
    return Range.partsOf(bits, width) + (1L << width) - 2;
  }

  private static int bestWidth(int bits) {
    return Widths.cheapest(1, MAX_WIDTH, width -> cost(bits, width));
  }

  /** For each row of {@code terms} consecutive bases, the product of their powers. */
  static int[] rows(Circuit circuit, int[] bases, Exponents exponents, int terms) {
    int width = bestWidth(exponents.bits());
    int windows = Range.partsOf(exponents.bits(), width);
    int[][] table = smallPowers(circuit, exponents.withSigns(circuit, bases), width);

    int[] factors = new int[windows * bases.length];
    for (int window = 0; window < windows; window++) {
      int[] column = exponents.digits(window, width);
      for (int i = 0; i < bases.length; i++) {
        factors[window * bases.length + i] = table[column[i]][i];
      }
    }
    int[] products = circuit.products(factors, terms);
    int rows = bases.length / terms;
    int[][] digits = new int[windows][];
    Arrays.setAll(digits, j -> Arrays.copyOfRange(products, j * rows, (j + 1) * rows));
    return circuit.horner(digits, width);
  }

  /** Entry [d][i] is base i to the power d, for d below 2^width. */
  static int[][] smallPowers(Circuit circuit, int[] bases, int width) {
    int[][] table = new int[1 << width][];
    table[0] = new int[bases.length];
    Arrays.fill(table[0], Circuit.ONE);
    table[1] = bases;
    for (int d = 2; d < table.length; d++) {
      table[d] = circuit.multiply(table[d / 2], table[d - d / 2]);
    }
    return table;
  }
}
