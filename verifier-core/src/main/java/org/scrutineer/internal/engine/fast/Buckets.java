package org.scrutineer.internal.engine.fast;

import java.util.Arrays;

/** Sorts elements into sets of 2^bits buckets by label, and multiplies by the bits of the label. */
final class Buckets {
  /** The label of an element that goes into no bucket. */
  static final int NONE = -1;

  private Buckets() {}

  /**
   * Element {@code slots[i]} goes into bucket {@code labels[i]}, where set s owns the labels from s
   * · 2^bits. Returns {@code bits + 1} slots for each set: for each j the product of its elements
   * whose label has bit j, and then the product of them all. Overwrites {@code slots} and {@code
   * labels}.
   */
  static int[] productsByBit(Circuit circuit, int[] slots, int[] labels, int sets, int bits) {
    int[] buckets = fill(circuit, slots, labels, sets << bits);
    // Each round folds the block at 0 in half. Its upper half, which had bit j, stays behind as
    // the block at 2^j, and is folded in the later rounds too.
    for (int half = (1 << bits) / 2; half >= 1; half /= 2) {
      for (int set = 0; set < sets; set++) {
        fold(circuit, buckets, set << bits, half);
        for (int block = 2 * half; block < 1 << bits; block *= 2) {
          fold(circuit, buckets, (set << bits) + block, half);
        }
      }
    }
    int[] products = new int[sets * (bits + 1)];
    for (int set = 0; set < sets; set++) {
      for (int j = 0; j < bits; j++) {
        products[set * (bits + 1) + j] = buckets[(set << bits) + (1 << j)];
      }
      products[set * (bits + 1) + bits] = buckets[set << bits];
    }
    return products;
  }

  /**
   * An element that finds its bucket empty waits there. One that finds another is paired with it,
   * and their product comes back in the next round. So a round's products are independent however
   * the labels fall, and their factors lie close together in memory.
   */
  private static int[] fill(Circuit circuit, int[] slots, int[] labels, int count) {
    int[] buckets = new int[count];
    Arrays.fill(buckets, Circuit.ONE);
    int[] partners = new int[slots.length];
    for (int left = slots.length; left > 0; ) {
      left = pairUp(buckets, slots, labels, partners, left);
      circuit.multiplyInto(slots, partners, left);
    }
    return buckets;
  }

  /** Moves the pairs to the front of the arrays, and returns their number. */
  private static int pairUp(int[] buckets, int[] slots, int[] labels, int[] partners, int count) {
    int pairs = 0;
    for (int i = 0; i < count; i++) {
      int label = labels[i];
      if (label != NONE) {
        int waiting = buckets[label];
        int empty = waiting >> 31; // -1 or 0. A branch here would be a coin toss.
        buckets[label] = slots[i] | ~empty;
        slots[pairs] = slots[i];
        labels[pairs] = label;
        partners[pairs] = waiting;
        pairs += 1 + empty;
      }
    }
    return pairs;
  }

  /**
   * For each set, the product of its elements to the power of their digits.
   *
   * @param byBit what {@link #productsByBit} gives, by bit and then by set
   * @param signed whether a label is one less than its digit
   */
  static int[] weigh(Circuit circuit, int[][] byBit, int bits, boolean signed) {
    int[] byLabel = circuit.horner(Arrays.copyOf(byBit, bits), 1);
    return signed ? circuit.multiply(byLabel, byBit[bits]) : byLabel;
  }

  private static void fold(Circuit circuit, int[] buckets, int block, int half) {
    for (int i = block; i < block + half; i++) {
      buckets[i] = circuit.multiply(buckets[i], buckets[i + half]);
    }
  }
}
