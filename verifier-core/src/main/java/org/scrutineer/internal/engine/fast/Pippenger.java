package org.scrutineer.internal.engine.fast;

import java.util.List;
import org.scrutineer.internal.base.Range;

/**
 * Pippenger's method, scheduled here for any kernel.
 *
 * @param width the bits in one window of the exponents
 * @param signed whether digits may be negative, which halves the buckets but needs every inverse
 */
record Pippenger(int width, boolean signed) implements BucketMethod {
  private static final int MAX_WIDTH = 16;

  /** Windows are taken together until they hold this many digits, to keep the batches large. */
  private static final int DIGITS_AT_ONCE = 16_384;

  /** The variant that needs the fewest products, where inverting a base costs so many. */
  static Pippenger best(int bases, int bits, int inverseCost) {
    Pippenger plain = best(bases, bits, false);
    Pippenger signed = best(bases, bits, true);
    long inverses = (long) bases * inverseCost;
    return signed.cost(bases, bits) + inverses < plain.cost(bases, bits) ? signed : plain;
  }

  private static Pippenger best(int bases, int bits, boolean signed) {
    int width = Widths.cheapest(2, MAX_WIDTH, w -> new Pippenger(w, signed).cost(bases, bits));
    return new Pippenger(width, signed);
  }

  @Override
  public long cost(int bases, int bits) {
    return (long) windows(bits) * (bases + (1 << labelBits()) + width);
  }

  @Override
  public List<Range> shares(int bits, int parts) {
    return Range.split(windows(bits), parts);
  }

  int windows(int bits) {
    return Range.partsOf(signed ? bits + 1 : bits, width);
  }

  private int labelBits() {
    return signed ? width - 1 : width;
  }

  @Override
  public int[] windowProducts(Circuit circuit, byte[] records, Exponents exponents, Range windows) {
    int n = exponents.count();
    int bits = labelBits();
    int atOnce = Math.max(1, Math.min(windows.size(), DIGITS_AT_ONCE / n));
    circuit.expect(2 * n + atOnce * (n + (2 << bits)) + 4 * windows.size() * width);
    int[] loaded = circuit.load(records);
    int afterLoading = circuit.mark();
    int[] bases =
        signed ? loaded : circuit.keep(afterLoading, exponents.withSigns(circuit, loaded));
    int[] inverses = signed ? circuit.keep(afterLoading, circuit.inverses(loaded)) : bases;

    int[][] byBit = new int[bits + 1][windows.size()];
    for (Range group : Range.chunks(windows.size(), atOnce)) {
      int[] slots = new int[group.size() * n];
      int[] labels = new int[slots.length];
      for (int set = 0; set < group.size(); set++) {
        int window = windows.from() + group.from() + set;
        int[] digits =
            signed ? exponents.signedDigits(window, width) : exponents.digits(window, width);
        label(digits, set, bases, inverses, slots, labels);
      }
      int mark = circuit.mark();
      int[] products =
          circuit.keep(mark, Buckets.productsByBit(circuit, slots, labels, group.size(), bits));
      for (int i = 0; i < products.length; i++) {
        byBit[i % (bits + 1)][group.from() + i / (bits + 1)] = products[i];
      }
    }
    return Buckets.weigh(circuit, byBit, bits, signed);
  }

  /** A label is the digit or, if digits are signed, one less than its magnitude. */
  private void label(
      int[] digits, int set, int[] bases, int[] inverses, int[] slots, int[] labels) {
    int firstLabel = (set << labelBits()) - (signed ? 1 : 0);
    for (int i = 0, at = set * bases.length; i < bases.length; i++, at++) {
      int digit = digits[i];
      int inverted = digit >> 31; // -1 or 0. A branch here would be a coin toss.
      slots[at] = (inverses[i] & inverted) | (bases[i] & ~inverted);
      labels[at] = digit == 0 ? Buckets.NONE : firstLabel + Math.abs(digit);
    }
  }
}
