package org.scrutineer.internal.engine.fast.java;

import java.math.BigInteger;

/** Montgomery multiplication for up to 260 bits, unrolled so that the limbs stay in registers. */
class FiveLimbField extends Field {
  static final int BITS = 52;
  static final long MASK = (1L << BITS) - 1;
  static final int MAX_BITS = 5 * BITS;
  static final int SHIFT = (64 - BITS) / 2;

  final long p0;
  final long p1;
  final long p2;
  final long p3;
  final long p4;

  FiveLimbField(BigInteger modulus) {
    super(modulus, 5, BITS);
    p0 = p[0];
    p1 = p[1];
    p2 = p[2];
    p3 = p[3];
    p4 = p[4];
  }

  @Override
  void multiply(long[] r, int ri, long[] a, int ai, long[] b, int bi) {
    long a0 = a[ai] << SHIFT;
    long a1 = a[ai + 1] << SHIFT;
    long a2 = a[ai + 2] << SHIFT;
    long a3 = a[ai + 3] << SHIFT;
    long a4 = a[ai + 4] << SHIFT;
    long b0 = b[bi] << SHIFT;
    long b1 = b[bi + 1] << SHIFT;
    long b2 = b[bi + 2] << SHIFT;
    long b3 = b[bi + 3] << SHIFT;
    long b4 = b[bi + 4] << SHIFT;
    long c0 = low(a0, b0);
    long c1 = high(a0, b0) + low(a0, b1) + low(a1, b0);
    long c2 = high(a0, b1) + high(a1, b0) + low(a0, b2) + low(a1, b1) + low(a2, b0);
    long c3 =
        high(a0, b2)
            + high(a1, b1)
            + high(a2, b0)
            + low(a0, b3)
            + low(a1, b2)
            + low(a2, b1)
            + low(a3, b0);
    long c4 =
        high(a0, b3)
            + high(a1, b2)
            + high(a2, b1)
            + high(a3, b0)
            + low(a0, b4)
            + low(a1, b3)
            + low(a2, b2)
            + low(a3, b1)
            + low(a4, b0);
    long c5 =
        high(a0, b4)
            + high(a1, b3)
            + high(a2, b2)
            + high(a3, b1)
            + high(a4, b0)
            + low(a1, b4)
            + low(a2, b3)
            + low(a3, b2)
            + low(a4, b1);
    long c6 =
        high(a1, b4)
            + high(a2, b3)
            + high(a3, b2)
            + high(a4, b1)
            + low(a2, b4)
            + low(a3, b3)
            + low(a4, b2);
    long c7 = high(a2, b4) + high(a3, b3) + high(a4, b2) + low(a3, b4) + low(a4, b3);
    long c8 = high(a3, b4) + high(a4, b3) + low(a4, b4);
    long c9 = high(a4, b4);
    reduce(r, ri, c0, c1, c2, c3, c4, c5, c6, c7, c8, c9);
  }

  @Override
  final void square(long[] r, int ri, long[] a, int ai) {
    long a0 = a[ai] << SHIFT;
    long a1 = a[ai + 1] << SHIFT;
    long a2 = a[ai + 2] << SHIFT;
    long a3 = a[ai + 3] << SHIFT;
    long a4 = a[ai + 4] << SHIFT;
    long d0 = 2 * a0;
    long d1 = 2 * a1;
    long d2 = 2 * a2;
    long d3 = 2 * a3;
    long c0 = low(a0, a0);
    long c1 = high(a0, a0) + low(d0, a1);
    long c2 = high(d0, a1) + low(d0, a2) + low(a1, a1);
    long c3 = high(d0, a2) + high(a1, a1) + low(d0, a3) + low(d1, a2);
    long c4 = high(d0, a3) + high(d1, a2) + low(d0, a4) + low(d1, a3) + low(a2, a2);
    long c5 = high(d0, a4) + high(d1, a3) + high(a2, a2) + low(d1, a4) + low(d2, a3);
    long c6 = high(d1, a4) + high(d2, a3) + low(d2, a4) + low(a3, a3);
    long c7 = high(d2, a4) + high(a3, a3) + low(d3, a4);
    long c8 = high(d3, a4) + low(a4, a4);
    long c9 = high(a4, a4);
    reduce(r, ri, c0, c1, c2, c3, c4, c5, c6, c7, c8, c9);
  }

  /** Divides the ten columns by R: each round adds the multiple of p that clears the lowest. */
  void reduce(
      long[] r,
      int ri,
      long c0,
      long c1,
      long c2,
      long c3,
      long c4,
      long c5,
      long c6,
      long c7,
      long c8,
      long c9) {
    for (int round = 0; round < 5; round++) {
      long m = ((c0 * negatedInverse) & MASK) << SHIFT;
      c0 = c1 + ((c0 + MASK) >> BITS) + high(m, p0 << SHIFT) + low(m, p1 << SHIFT);
      c1 = c2 + high(m, p1 << SHIFT) + low(m, p2 << SHIFT);
      c2 = c3 + high(m, p2 << SHIFT) + low(m, p3 << SHIFT);
      c3 = c4 + high(m, p3 << SHIFT) + low(m, p4 << SHIFT);
      c4 = c5 + high(m, p4 << SHIFT);
      c5 = c6;
      c6 = c7;
      c7 = c8;
      c8 = c9;
    }
    normalize(r, ri, c0 - p0, c1 - p1, c2 - p2, c3 - p3, c4 - p4);
  }

  /** Stores a value between -p and p, given in limbs of either sign, fully reduced. */
  final void normalize(long[] r, int ri, long t0, long t1, long t2, long t3, long t4) {
    t1 += t0 >> BITS;
    t2 += t1 >> BITS;
    t3 += t2 >> BITS;
    t4 += t3 >> BITS;
    long negative = t4 >> 63;
    t0 = (t0 & MASK) + (p0 & negative);
    t1 = (t1 & MASK) + (p1 & negative) + (t0 >> BITS);
    t2 = (t2 & MASK) + (p2 & negative) + (t1 >> BITS);
    t3 = (t3 & MASK) + (p3 & negative) + (t2 >> BITS);
    t4 += (p4 & negative) + (t3 >> BITS);
    r[ri] = t0 & MASK;
    r[ri + 1] = t1 & MASK;
    r[ri + 2] = t2 & MASK;
    r[ri + 3] = t3 & MASK;
    r[ri + 4] = t4 & MASK;
  }

  @Override
  final void subtract(long[] r, int ri, long[] a, int ai, long[] b, int bi) {
    normalize(
        r,
        ri,
        a[ai] - b[bi],
        a[ai + 1] - b[bi + 1],
        a[ai + 2] - b[bi + 2],
        a[ai + 3] - b[bi + 3],
        a[ai + 4] - b[bi + 4]);
  }

  /** Both factors are shifted up by SHIFT, so a product splits at the 64-bit boundary. */
  static long high(long a, long b) {
    return Math.multiplyHigh(a, b);
  }

  static long low(long a, long b) {
    return (a * b) >>> (2 * SHIFT);
  }
}
