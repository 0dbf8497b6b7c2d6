package org.scrutineer.internal.engine.fast.java;

import java.math.BigInteger;
import java.util.BitSet;
import org.scrutineer.internal.base.FixedWidth;

/**
 * Tells squares from non-squares modulo an odd prime, at the cost of a few multiplications.
 *
 * <p>It follows the Jacobi symbol (g/f) from (x/p) through three exact rules until f is 1: halve an
 * even g, add a multiple of f to g, and swap by quadratic reciprocity. Sixty halvings at a time are
 * planned on the low words alone, as in Bernstein and Yang's gcd, and then applied to the whole.
 */
public final class Legendre {
  private static final int BITS = 60;
  private static final long MASK = (1L << BITS) - 1;

  private final BigInteger prime;
  private final int bytes;
  private final long[] primeLimbs;

  public Legendre(BigInteger prime) {
    this.prime = prime;
    bytes = FixedWidth.bytesFor(prime);
    primeLimbs = new long[prime.bitLength() / BITS + 2];
    FixedWidth.toLimbs(
        FixedWidth.of(bytes, prime), 0, bytes, primeLimbs, 0, primeLimbs.length, BITS);
  }

  public BitSet nonSquares(byte[] records) {
    var found = new BitSet();
    for (int at = 0; at < records.length; at += bytes) {
      found.set(at / bytes, !isSquare(records, at));
    }
    return found;
  }

  /** Whether the number at this offset, which must be below the prime, is a square other than 0. */
  public boolean isSquare(byte[] source, int offset) {
    if (FixedWidth.isZero(source, offset, bytes)) {
      return false;
    }
    int length = primeLimbs.length;
    long[] f = primeLimbs.clone();
    long[] g = new long[length];
    FixedWidth.toLimbs(source, offset, bytes, g, 0, length, BITS);
    var steps = new Steps();
    for (int round = 0; round < 6 * primeLimbs.length; round++) {
      steps.plan(f[0] | (f[1] << BITS), g[0] | (g[1] << BITS));
      steps.apply(f, g, length);
      while (length > 2 && f[length - 1] == 0 && g[length - 1] == 0) {
        length--;
      }
      if (length == 2 && f[0] == 1 && f[1] == 0) {
        return (steps.sign & 1) == 0;
      }
    }
    // No bound on the rounds is proven, so Euler's criterion stands behind them.
    BigInteger x = new BigInteger(1, source, offset, bytes);
    return x.modPow(prime.shiftRight(1), prime).equals(BigInteger.ONE);
  }

  /** Sixty steps as a matrix: 2^60 · (f, g) becomes (uf + vg, qf + rg). No row sums above 2^60. */
  private static final class Steps {
    long u;
    long v;
    long q;
    long r;

    /** Its lowest bit is set while the symbol is the negative of the one sought. */
    long sign;

    /** Decides when to swap. It bears on speed alone. */
    int balance = -1;

    void plan(long f, long g) {
      long u = 1;
      long v = 0;
      long q = 0;
      long r = 1;
      for (int left = BITS; ; ) {
        int zeros = Long.numberOfTrailingZeros(g | (1L << left));
        g >>>= zeros;
        u <<= zeros;
        v <<= zeros;
        sign ^= zeros & ((f >> 1) ^ (f >> 2)); // (2/f) = -1 when f is 3 or 5 modulo 8.
        balance -= zeros;
        left -= zeros;
        if (left == 0) {
          break;
        }
        if (balance < 0) {
          balance = -balance;
          sign ^= (f & g) >> 1; // Reciprocity: a change of sign when both are 3 modulo 4.
          long held = f;
          f = g;
          g = held;
          held = u;
          u = q;
          q = held;
          held = v;
          v = r;
          r = held;
        }
        // Clears up to six low bits of g, as f · (f² - 2) = -1/f modulo 64.
        int cleared = Math.min(6, Math.min(balance + 1, left));
        long multiple = (g * f * (f * f - 2)) & ((1L << cleared) - 1);
        g += multiple * f;
        q += multiple * u;
        r += multiple * v;
      }
      this.u = u;
      this.v = v;
      this.q = q;
      this.r = r;
    }

    void apply(long[] f, long[] g, int length) {
      long carryF = 0;
      long carryG = 0;
      for (int i = 0; i < length; i++) {
        long x = f[i];
        long y = g[i];
        long lowF = carryF + ((u * x) & MASK) + ((v * y) & MASK);
        long lowG = carryG + ((q * x) & MASK) + ((r * y) & MASK);
        carryF = (lowF >>> BITS) + high(u, x) + high(v, y);
        carryG = (lowG >>> BITS) + high(q, x) + high(r, y);
        if (i > 0) {
          f[i - 1] = lowF & MASK;
          g[i - 1] = lowG & MASK;
        }
      }
      f[length - 1] = carryF;
      g[length - 1] = carryG;
    }

    private static long high(long a, long b) {
      return Math.multiplyHigh(a << 2, b << 2);
    }
  }
}
