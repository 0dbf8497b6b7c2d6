package org.scrutineer.internal.engine.fast.java;

import java.math.BigInteger;

/** Montgomery multiplication for up to 392 bits, with the inner loop unrolled. */
final class SevenLimbField extends Field {
  static final int BITS = 56;
  static final long MASK = (1L << BITS) - 1;
  static final int MAX_BITS = 7 * BITS;
  private static final int SHIFT = (64 - BITS) / 2;

  final long p0;
  final long p1;
  final long p2;
  final long p3;
  final long p4;
  final long p5;
  final long p6;

  SevenLimbField(BigInteger modulus) {
    super(modulus, 7, BITS);
    p0 = p[0];
    p1 = p[1];
    p2 = p[2];
    p3 = p[3];
    p4 = p[4];
    p5 = p[5];
    p6 = p[6];
  }

  @Override
  void multiply(long[] r, int ri, long[] a, int ai, long[] b, int bi) {
    long b0 = b[bi] << SHIFT;
    long b1 = b[bi + 1] << SHIFT;
    long b2 = b[bi + 2] << SHIFT;
    long b3 = b[bi + 3] << SHIFT;
    long b4 = b[bi + 4] << SHIFT;
    long b5 = b[bi + 5] << SHIFT;
    long b6 = b[bi + 6] << SHIFT;
    long t0 = 0;
    long t1 = 0;
    long t2 = 0;
    long t3 = 0;
    long t4 = 0;
    long t5 = 0;
    long t6 = 0;
    for (int i = 0; i < 7; i++) {
      long x = a[ai + i] << SHIFT;
      t0 += low(x, b0);
      long m = ((t0 * negatedInverse) & MASK) << SHIFT;
      t0 =
          t1
              + ((t0 + MASK) >> BITS)
              + high(x, b0)
              + high(m, p0 << SHIFT)
              + low(x, b1)
              + low(m, p1 << SHIFT);
      t1 = t2 + high(x, b1) + high(m, p1 << SHIFT) + low(x, b2) + low(m, p2 << SHIFT);
      t2 = t3 + high(x, b2) + high(m, p2 << SHIFT) + low(x, b3) + low(m, p3 << SHIFT);
      t3 = t4 + high(x, b3) + high(m, p3 << SHIFT) + low(x, b4) + low(m, p4 << SHIFT);
      t4 = t5 + high(x, b4) + high(m, p4 << SHIFT) + low(x, b5) + low(m, p5 << SHIFT);
      t5 = t6 + high(x, b5) + high(m, p5 << SHIFT) + low(x, b6) + low(m, p6 << SHIFT);
      t6 = high(x, b6) + high(m, p6 << SHIFT);
    }
    normalize(r, ri, t0 - p0, t1 - p1, t2 - p2, t3 - p3, t4 - p4, t5 - p5, t6 - p6);
  }

  /** Stores a value between -p and p, given in limbs of either sign, fully reduced. */
  void normalize(long[] r, int ri, long t0, long t1, long t2, long t3, long t4, long t5, long t6) {
    t1 += t0 >> BITS;
    t2 += t1 >> BITS;
    t3 += t2 >> BITS;
    t4 += t3 >> BITS;
    t5 += t4 >> BITS;
    t6 += t5 >> BITS;
    long negative = t6 >> 63;
    t0 = (t0 & MASK) + (p0 & negative);
    t1 = (t1 & MASK) + (p1 & negative) + (t0 >> BITS);
    t2 = (t2 & MASK) + (p2 & negative) + (t1 >> BITS);
    t3 = (t3 & MASK) + (p3 & negative) + (t2 >> BITS);
    t4 = (t4 & MASK) + (p4 & negative) + (t3 >> BITS);
    t5 = (t5 & MASK) + (p5 & negative) + (t4 >> BITS);
    t6 += (p6 & negative) + (t5 >> BITS);
    r[ri] = t0 & MASK;
    r[ri + 1] = t1 & MASK;
    r[ri + 2] = t2 & MASK;
    r[ri + 3] = t3 & MASK;
    r[ri + 4] = t4 & MASK;
    r[ri + 5] = t5 & MASK;
    r[ri + 6] = t6 & MASK;
  }

  @Override
  void subtract(long[] r, int ri, long[] a, int ai, long[] b, int bi) {
    normalize(
        r,
        ri,
        a[ai] - b[bi],
        a[ai + 1] - b[bi + 1],
        a[ai + 2] - b[bi + 2],
        a[ai + 3] - b[bi + 3],
        a[ai + 4] - b[bi + 4],
        a[ai + 5] - b[bi + 5],
        a[ai + 6] - b[bi + 6]);
  }

  /** Both factors are shifted up by SHIFT, so a product splits at the 64-bit boundary. */
  private static long high(long a, long b) {
    return Math.multiplyHigh(a, b);
  }

  private static long low(long a, long b) {
    return (a * b) >>> (2 * SHIFT);
  }
}
