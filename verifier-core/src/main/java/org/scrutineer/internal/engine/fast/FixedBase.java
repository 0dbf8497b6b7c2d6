package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import org.scrutineer.internal.base.Range;

/** Many powers of one base, from a table that spares every squaring. */
final class FixedBase {
  private static final int MAX_WIDTH = 14;

  private FixedBase() {}

  /** The exponents must not be negative. The table and the rows each stay within the slots. */
  static byte[] powers(Circuit circuit, byte[] base, Exponents exponents, int slots) {
    int width = Widths.cheapest(1, MAX_WIDTH, w -> cost(exponents, w, slots));
    int windows = Range.partsOf(exponents.bits(), width);
    int[] windowBases = new int[windows];
    windowBases[0] = circuit.load(base)[0];
    for (int window = 1; window < windows; window++) {
      int power = windowBases[window - 1];
      for (int i = 0; i < width; i++) {
        power = circuit.multiply(power, power);
      }
      windowBases[window] = power;
    }
    int[][] table = Straus.smallPowers(circuit, windowBases, width);

    var powers = new ByteArrayOutputStream();
    int mark = circuit.mark();
    for (Range rows : Range.chunks(exponents.count(), Math.max(1, slots / 4 / windows))) {
      int[] factors = new int[rows.size() * windows];
      Exponents part = exponents.slice(rows);
      for (int window = 0; window < windows; window++) {
        int[] digits = part.digits(window, width);
        for (int row = 0; row < digits.length; row++) {
          factors[row * windows + window] = table[digits[row]][window];
        }
      }
      powers.writeBytes(circuit.store(circuit.products(factors, windows)));
      circuit.keep(mark, new int[0]);
    }
    return powers.toByteArray();
  }

  private static long cost(Exponents exponents, int width, int slots) {
    long windows = Range.partsOf(exponents.bits(), width);
    return windows << width > slots ? Long.MAX_VALUE : windows * (exponents.count() + (1 << width));
  }
}
