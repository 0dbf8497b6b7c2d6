package org.scrutineer.internal.engine.fast.java;

import java.math.BigInteger;
import org.bouncycastle.util.BigIntegers;
import org.scrutineer.internal.base.FixedWidth;

/**
 * Montgomery arithmetic modulo an odd number, on limbs in {@code long} arrays.
 *
 * <p>A value x is held as x · R mod p, with R = 2^(limbs · limbBits), lowest limb first. It is
 * always fully reduced, so equal values have equal limbs. Each operand is an array and an offset,
 * the result comes first, and it may be one of the operands.
 */
abstract class Field {
  final BigInteger modulus;
  final int limbs;
  final int limbBits;
  final int bytes;
  final long mask;
  final long[] p;

  /** -1/p modulo 2^limbBits. */
  final long negatedInverse;

  private final long[] plainOne;
  private final long[] rSquared;
  private final long[] rCubed;

  Field(BigInteger modulus, int limbs, int limbBits) {
    this.modulus = modulus;
    this.limbs = limbs;
    this.limbBits = limbBits;
    bytes = FixedWidth.bytesFor(modulus);
    mask = (1L << limbBits) - 1;
    negatedInverse = modulus.negate().modInverse(BigInteger.ONE.shiftLeft(limbBits)).longValue();
    p = plain(modulus);
    plainOne = plain(BigInteger.ONE);
    rSquared = plain(BigInteger.ONE.shiftLeft(2 * limbs * limbBits).mod(modulus));
    rCubed = plain(BigInteger.ONE.shiftLeft(3 * limbs * limbBits).mod(modulus));
  }

  static Field of(BigInteger modulus) {
    int bits = modulus.bitLength();
    if (modulus.equals(P256Field.PRIME)) {
      return new P256Field();
    } else if (bits <= FiveLimbField.MAX_BITS) {
      return new FiveLimbField(modulus);
    } else if (bits <= SevenLimbField.MAX_BITS) {
      return new SevenLimbField(modulus);
    }
    return WideField.create(modulus);
  }

  abstract void multiply(long[] r, int ri, long[] a, int ai, long[] b, int bi);

  void square(long[] r, int ri, long[] a, int ai) {
    multiply(r, ri, a, ai, a, ai);
  }

  void add(long[] r, int ri, long[] a, int ai, long[] b, int bi) {
    long carry = 0;
    for (int i = 0; i < limbs; i++) {
      carry += a[ai + i] + b[bi + i] - p[i];
      r[ri + i] = carry & mask;
      carry >>= limbBits;
    }
    addModulusIf(carry, r, ri);
  }

  void subtract(long[] r, int ri, long[] a, int ai, long[] b, int bi) {
    long borrow = 0;
    for (int i = 0; i < limbs; i++) {
      borrow += a[ai + i] - b[bi + i];
      r[ri + i] = borrow & mask;
      borrow >>= limbBits;
    }
    addModulusIf(borrow, r, ri);
  }

  /** Adds p if {@code negative} is -1, and nothing if it is 0. */
  final void addModulusIf(long negative, long[] r, int ri) {
    long carry = 0;
    for (int i = 0; i < limbs; i++) {
      carry += r[ri + i] + (p[i] & negative);
      r[ri + i] = carry & mask;
      carry >>= limbBits;
    }
  }

  boolean isZero(long[] a, int ai) {
    for (int i = 0; i < limbs; i++) {
      if (a[ai + i] != 0) {
        return false;
      }
    }
    return true;
  }

  final void copy(long[] r, int ri, long[] a, int ai) {
    System.arraycopy(a, ai, r, ri, limbs);
  }

  final void invert(long[] r, int ri, long[] a, int ai) {
    byte[] held = new byte[bytes];
    FixedWidth.fromLimbs(a, ai, limbs, limbBits, held, 0, bytes);
    // The inverse of x · R is 1/(x · R), which is two factors of R short.
    long[] inverse = plain(BigIntegers.modOddInverseVar(modulus, new BigInteger(1, held)));
    multiply(r, ri, inverse, 0, rCubed, 0);
  }

  /** Reads a big-endian number below the modulus. */
  final void decode(long[] r, int ri, byte[] source, int offset) {
    FixedWidth.toLimbs(source, offset, bytes, r, ri, limbs, limbBits);
    multiply(r, ri, r, ri, rSquared, 0);
  }

  final void encode(byte[] target, int offset, long[] a, int ai) {
    long[] value = new long[limbs];
    multiply(value, 0, a, ai, plainOne, 0);
    FixedWidth.fromLimbs(value, 0, limbs, limbBits, target, offset, bytes);
  }

  final long[] valueOf(BigInteger x) {
    long[] value = new long[limbs];
    decode(value, 0, FixedWidth.of(bytes, x.mod(modulus)), 0);
    return value;
  }

  private long[] plain(BigInteger x) {
    byte[] source = x.toByteArray();
    long[] value = new long[limbs];
    FixedWidth.toLimbs(source, 0, source.length, value, 0, limbs, limbBits);
    return value;
  }
}
