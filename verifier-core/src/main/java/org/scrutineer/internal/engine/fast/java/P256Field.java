package org.scrutineer.internal.engine.fast.java;

import java.math.BigInteger;

/**
 * The field of P-256, where a multiple of p = 2^256 - 2^224 + 2^192 + 2^96 - 1 takes only shifts.
 */
final class P256Field extends FiveLimbField {
  static final BigInteger PRIME =
      BigInteger.ZERO
          .setBit(256)
          .subtract(BigInteger.ZERO.setBit(224))
          .setBit(192)
          .setBit(96)
          .subtract(BigInteger.ONE);

  P256Field() {
    super(PRIME);
  }

  /** Reducing after each row keeps fewer values alive than the columns of a whole product do. */
  @Override
  void multiply(long[] r, int ri, long[] a, int ai, long[] b, int bi) {
    long b0 = b[bi] << SHIFT;
    long b1 = b[bi + 1] << SHIFT;
    long b2 = b[bi + 2] << SHIFT;
    long b3 = b[bi + 3] << SHIFT;
    long b4 = b[bi + 4] << SHIFT;
    long t0 = 0;
    long t1 = 0;
    long t2 = 0;
    long t3 = 0;
    long t4 = 0;
    for (int i = 0; i < 5; i++) {
      long x = a[ai + i] << SHIFT;
      t0 += low(x, b0);
      long m = t0 & MASK;
      t0 = t1 + (t0 >> BITS) + high(x, b0) + low(x, b1) + ((m << 44) & MASK);
      t1 = t2 + high(x, b1) + low(x, b2) + (m >>> 8);
      t2 = t3 + high(x, b2) + low(x, b3) + ((m << 36) & MASK);
      t3 = t4 + high(x, b3) + low(x, b4) + (m >>> 16) + ((m << 48) & MASK) - ((m << 16) & MASK);
      t4 = high(x, b4) + (m >>> 4) - (m >>> 36);
    }
    normalize(r, ri, t0 - p0, t1 - p1, t2 - p2, t3 - p3, t4 - p4);
  }

  @Override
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
    long m = c0 & MASK;
    c1 += (c0 >> BITS) + ((m << 44) & MASK);
    c2 += m >>> 8;
    c3 += (m << 36) & MASK;
    c4 += (m >>> 16) + ((m << 48) & MASK) - ((m << 16) & MASK);
    c5 += (m >>> 4) - (m >>> 36);

    m = c1 & MASK;
    c2 += (c1 >> BITS) + ((m << 44) & MASK);
    c3 += m >>> 8;
    c4 += (m << 36) & MASK;
    c5 += (m >>> 16) + ((m << 48) & MASK) - ((m << 16) & MASK);
    c6 += (m >>> 4) - (m >>> 36);

    m = c2 & MASK;
    c3 += (c2 >> BITS) + ((m << 44) & MASK);
    c4 += m >>> 8;
    c5 += (m << 36) & MASK;
    c6 += (m >>> 16) + ((m << 48) & MASK) - ((m << 16) & MASK);
    c7 += (m >>> 4) - (m >>> 36);

    m = c3 & MASK;
    c4 += (c3 >> BITS) + ((m << 44) & MASK);
    c5 += m >>> 8;
    c6 += (m << 36) & MASK;
    c7 += (m >>> 16) + ((m << 48) & MASK) - ((m << 16) & MASK);
    c8 += (m >>> 4) - (m >>> 36);

    m = c4 & MASK;
    c5 += (c4 >> BITS) + ((m << 44) & MASK);
    c6 += m >>> 8;
    c7 += (m << 36) & MASK;
    c8 += (m >>> 16) + ((m << 48) & MASK) - ((m << 16) & MASK);
    c9 += (m >>> 4) - (m >>> 36);

    normalize(r, ri, c5 - p0, c6 - p1, c7 - p2, c8 - p3, c9 - p4);
  }
}
