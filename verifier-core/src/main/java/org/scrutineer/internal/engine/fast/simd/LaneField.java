package org.scrutineer.internal.engine.fast.simd;

import java.math.BigInteger;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.input.Limits;

/** The constants with which the C kernel opens a workspace. */
final class LaneField {
  final long kernel;
  final BigInteger modulus;
  final int bytes;

  /** Numbers in one element: 1 for a residue and 2 for a point. */
  final int values;

  private final byte[] constants;

  static LaneField residues(long kernel, BigInteger modulus) {
    return new LaneField(kernel, modulus, BigInteger.ZERO, BigInteger.ZERO, 1);
  }

  static LaneField points(long kernel, Curve curve) {
    return new LaneField(kernel, curve.p(), curve.a(), curve.b(), 2);
  }

  private LaneField(long kernel, BigInteger modulus, BigInteger a, BigInteger b, int values) {
    if (modulus.bitLength() > Limits.MODULUS_BITS || !modulus.testBit(0)) {
      throw new IllegalArgumentException("the modulus is even or too long");
    }
    this.kernel = kernel;
    this.modulus = modulus;
    this.values = values;
    bytes = FixedWidth.bytesFor(modulus);
    int radixBits = LibLanes.lanes_radix_bits(kernel, modulus.bitLength());
    BigInteger rSquared = BigInteger.ZERO.setBit(2 * radixBits).mod(modulus);
    constants =
        values == 1
            ? FixedWidth.of(bytes, modulus, rSquared)
            : FixedWidth.of(bytes, modulus, a, rSquared, b);
  }

  long open() {
    long workspace = LibLanes.lanes_open(kernel, constants, modulus.bitLength(), values);
    if (workspace == 0) {
      throw new OutOfMemoryError("no native memory for a workspace");
    }
    return workspace;
  }
}
