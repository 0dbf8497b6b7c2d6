package org.scrutineer.internal.engine.fast;

import org.scrutineer.internal.base.Range;

/** A kernel's own bucket method, which goes from the digits to the folded buckets in one call. */
public interface KernelBuckets {
  int MAX_WIDTH = 14;
  int MAX_BASES = 1 << 16;

  /** The most that the windows of one call times 2^width may be. */
  int MAX_BUCKETS = 1 << 20;

  /** So many windows take the time of one. */
  int windowsInStep();

  /**
   * Gives {@code width} records for each window. For residues, record j is the product of the bases
   * whose digit has bit j. For points the digits are {@link Exponents#signedDigits}, a negative one
   * negates its point, and a label is one less than the digit's magnitude. Record j is then the sum
   * of the points whose label has bit j, and the last is the sum of all that have a label.
   *
   * @param exponents unsigned numbers of one length, one for each base
   */
  byte[] productsByBit(byte[] bases, byte[] exponents, int width, Range windows);
}
