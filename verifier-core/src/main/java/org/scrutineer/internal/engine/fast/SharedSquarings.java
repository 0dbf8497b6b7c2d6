package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.Records;

/**
 * Several powers of each of many bases, by Yao's method. A base is squared once for all its
 * exponents. Its power for each window then goes into the bucket of that window's digit, with a set
 * of buckets for each row.
 */
record SharedSquarings(int width, int windows, boolean signed) {
  private static final int MAX_WIDTH = 8;

  /** The exponents must not be negative. The rows that are taken together stay within the slots. */
  static List<byte[]> powers(Kernel kernel, byte[] bases, List<Exponents> exponents, int slots) {
    int bits = exponents.stream().mapToInt(Exponents::bits).max().orElseThrow();
    boolean signed = kernel instanceof CurveKernel;
    int width =
        Widths.cheapest(
            2,
            MAX_WIDTH,
            w -> new Pippenger(w, signed).windows(bits) + (signed ? 1L << (w - 1) : 1L << w));
    var method = new SharedSquarings(width, new Pippenger(width, signed).windows(bits), signed);
    int rowSlots = method.windows * (width + 2) + (4 << width);
    int atOnce = Math.max(1, Math.min(Workspace.MAX_BATCH / 2, slots / rowSlots));
    var all = Records.of(bases, kernel.identity().length);
    List<ByteArrayOutputStream> powers =
        exponents.stream().map(any -> new ByteArrayOutputStream()).toList();
    try (var circuit = new Circuit(kernel)) {
      circuit.expect(Math.min(atOnce, all.size()) * rowSlots);
      for (Range rows : Range.chunks(all.size(), atOnce)) {
        int[] squares = method.squares(circuit, circuit.load(all.read(rows)));
        int[] inverses = signed ? circuit.inverses(squares) : squares;
        int mark = circuit.mark();
        for (int i = 0; i < exponents.size(); i++) {
          powers
              .get(i)
              .writeBytes(
                  circuit.store(
                      method.raise(circuit, squares, inverses, exponents.get(i).slice(rows))));
          circuit.keep(mark, new int[0]);
        }
        circuit.keep(0, new int[0]);
      }
    }
    return powers.stream().map(ByteArrayOutputStream::toByteArray).toList();
  }

  /** For each window j in turn, every base to the power 2^(j · width). */
  private int[] squares(Circuit circuit, int[] bases) {
    int[] squares = Arrays.copyOf(bases, windows * bases.length);
    int[] power = bases.clone();
    for (int window = 1; window < windows; window++) {
      for (int i = 0; i < width; i++) {
        circuit.multiplyInto(power, power, power.length);
      }
      System.arraycopy(power, 0, squares, window * bases.length, bases.length);
    }
    return squares;
  }

  private int[] raise(Circuit circuit, int[] squares, int[] inverses, Exponents exponents) {
    int rows = exponents.count();
    int bits = signed ? width - 1 : width;
    int[] slots = new int[squares.length];
    int[] labels = new int[squares.length];
    for (int window = 0; window < windows; window++) {
      int[] digits =
          signed ? exponents.signedDigits(window, width) : exponents.digits(window, width);
      for (int row = 0, at = window * rows; row < rows; row++, at++) {
        slots[at] = (digits[row] < 0 ? inverses : squares)[at];
        labels[at] =
            digits[row] == 0
                ? Buckets.NONE
                : (row << bits) + Math.abs(digits[row]) - (signed ? 1 : 0);
      }
    }
    int[] products = Buckets.productsByBit(circuit, slots, labels, rows, bits);
    int[][] byBit = new int[bits + 1][rows];
    for (int i = 0; i < products.length; i++) {
      byBit[i % (bits + 1)][i / (bits + 1)] = products[i];
    }
    return Buckets.weigh(circuit, byBit, bits, signed);
  }
}
