package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;

/** The test of y² = x³ + ax + b that admits a point. An engine only evaluates the two sides. */
public abstract class CurveEquation {
  protected final int width;
  private final byte[] modulus;

  protected CurveEquation(Curve curve) {
    width = curve.coordinateBytes();
    modulus = FixedWidth.of(width, curve.p());
  }

  /** The records that are neither infinity nor a point with both coordinates below p. */
  public final BitSet offCurve(byte[] records) {
    byte[] reduced = records.clone();
    var unreduced = new BitSet();
    var infinite = new BitSet();
    for (int i = 0, at = 0; at < records.length; i++, at += 2 * width) {
      if (!isReduced(records, at) || !isReduced(records, at + width)) {
        unreduced.set(i);
        Arrays.fill(reduced, at, at + 2 * width, (byte) 0);
      } else if (FixedWidth.isZero(records, at, 2 * width)) {
        infinite.set(i);
      }
    }
    BitSet off = unequalSides(reduced);
    off.andNot(infinite);
    off.or(unreduced);
    return off;
  }

  /** Whether the coordinate at this offset is below p. */
  public final boolean isReduced(byte[] bytes, int offset) {
    return FixedWidth.compare(bytes, offset, modulus) < 0;
  }

  /** The value of x³ + ax + b for each x, which must be below p. */
  public abstract byte[] rightSides(byte[] xs);

  /**
   * Reads each record as one number, and takes that modulo p for x. Its y is x³ + ax + b to the
   * given power if that is a square root, and otherwise 0.
   *
   * @return nothing, unless this is quicker than sorting out the squares first
   */
  public Optional<byte[]> lift(byte[] numbers, BigInteger exponent) {
    return Optional.empty();
  }

  /** The pairs (x, y), both below p, for which the equation is false. May overwrite them. */
  protected abstract BitSet unequalSides(byte[] records);
}
