package org.scrutineer.internal.engine.bulk;

import java.util.Arrays;
import org.scrutineer.internal.engine.Range;

/** Multi-exponentiation by buckets, with signed digits. The choice for many bases. */
final class Pippenger {
  private static final int MAX_WIDTH = 16;

  /** Windows are taken together until they hold this many digits, to keep the batches large. */
  private static final int DIGITS_AT_ONCE = 8192;

  private Pippenger() {}

  static int windows(int bits, int width) {
    return bits / width + 1;
  }

  /** Estimated products, less the squarings that every method needs. */
  static long cost(int bases, int bits, int width) {
    return (long) windows(bits, width) * (bases + (1 << (width - 1)) + width) + 3L * bases;
  }

  static int bestWidth(int bases, int bits) {
    return Widths.cheapest(2, MAX_WIDTH, width -> cost(bases, bits, width));
  }

  /** For each of the windows, the product over i of base i to the power of its digit there. */
  static int[] windowProducts(
      Circuit circuit, byte[] records, Exponents exponents, int width, Range windows) {
    int n = exponents.count();
    int bucketBits = width - 1;
    int atOnce = Math.max(1, Math.min(windows.size(), DIGITS_AT_ONCE / n));
    circuit.expect(2 * n + atOnce * (n + (2 << bucketBits)) + 4 * windows.size() * width);
    int[] bases = circuit.load(records);
    int afterBases = circuit.mark();
    int[] inverses = circuit.keep(afterBases, circuit.inverses(bases));

    int[][] byBit = new int[width][windows.size()];
    for (Range group : Range.chunks(windows.size(), atOnce)) {
      int[] slots = new int[group.size() * n];
      int[] labels = new int[slots.length];
      for (int set = 0; set < group.size(); set++) {
        int window = windows.from() + group.from() + set;
        for (int i = 0; i < n; i++) {
          int digit = exponents.signedDigit(i, window, width);
          slots[set * n + i] = digit < 0 ? inverses[i] : bases[i];
          labels[set * n + i] =
              digit == 0 ? Buckets.NONE : (set << bucketBits) + Math.abs(digit) - 1;
        }
      }
      int mark = circuit.mark();
      int[] products = Buckets.productsByBit(circuit, slots, labels, group.size(), bucketBits);
      products = circuit.keep(mark, products);
      for (int i = 0; i < products.length; i++) {
        byBit[i % width][group.from() + i / width] = products[i];
      }
    }
    // A label is one less than its digit, so the product of all buckets comes in once more.
    int[] all = byBit[bucketBits];
    return circuit.multiply(all, circuit.horner(Arrays.copyOf(byBit, bucketBits), 1));
  }
}
