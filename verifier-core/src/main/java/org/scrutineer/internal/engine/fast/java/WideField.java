package org.scrutineer.internal.engine.fast.java;

import java.math.BigInteger;

/** Montgomery multiplication for a modulus of any length, column by column. */
final class WideField extends Field {
  private WideField(BigInteger modulus, int limbs, int limbBits) {
    super(modulus, limbs, limbBits);
  }

  /** Takes the widest limbs for which a column, under 8 · limbs · 2^limbBits, fits in 64 bits. */
  static WideField create(BigInteger modulus) {
    for (int limbBits = 58; ; limbBits--) {
      int limbs = (modulus.bitLength() + limbBits - 1) / limbBits;
      if (8L * limbs <= 1L << (64 - limbBits)) {
        return new WideField(modulus, limbs, limbBits);
      }
    }
  }

  /**
   * Java has no 128-bit sum. So {@code high} adds up the products without their low {@code limbBits
   * + 1} bits, {@code low} adds them up modulo 2^64, and the difference gives the missing part.
   */
  @Override
  void multiply(long[] r, int ri, long[] a, int ai, long[] b, int bi) {
    int n = limbs;
    int up = 63 - limbBits;
    // Interleaved, so that the inner loop walks two arrays forwards: (a, quotient) against (b, p).
    long[] x = new long[2 * n];
    long[] y = new long[2 * n];
    for (int i = 0; i < n; i++) {
      x[2 * i] = a[ai + i];
      y[2 * (n - 1 - i)] = b[bi + i];
      y[2 * (n - 1 - i) + 1] = p[i];
    }
    long carry = 0;
    long borrow = 0;
    for (int column = 0; column < 2 * n; column++) {
      int from = 2 * Math.max(0, column - n + 1);
      int to = 2 * Math.min(n, column + 1);
      int shift = 2 * (n - 1 - column);
      long high = 0;
      long low = carry;
      for (int i = from; i < to; i++) {
        long u = x[i];
        long v = y[i + shift];
        high += Math.multiplyHigh(u << up, v);
        low += u * v;
      }
      if (column < n) {
        long quotient = (low * negatedInverse) & mask;
        x[2 * column + 1] = quotient;
        high += Math.multiplyHigh(quotient << up, p[0]);
        low += quotient * p[0];
      } else {
        borrow += (low & mask) - p[column - n];
        r[ri + column - n] = borrow & mask;
        borrow >>= limbBits;
      }
      carry = 2 * high + ((low - (high << (limbBits + 1))) >>> limbBits);
    }
    // The result was below 2p, and p has been taken off.
    addModulusIf(carry + borrow, r, ri);
  }
}
