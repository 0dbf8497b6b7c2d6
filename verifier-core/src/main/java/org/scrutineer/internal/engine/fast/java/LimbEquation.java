package org.scrutineer.internal.engine.fast.java;

import java.util.Arrays;
import java.util.BitSet;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.fast.CurveEquation;

/** The sides of a curve's equation on Java limbs. */
final class LimbEquation extends CurveEquation {
  private final Field field;
  private final long[] a;
  private final long[] b;

  LimbEquation(Curve curve) {
    super(curve);
    field = Field.of(curve.p());
    a = field.valueOf(curve.a());
    b = field.valueOf(curve.b());
  }

  @Override
  protected BitSet unequalSides(byte[] records) {
    long[] x = new long[field.limbs];
    long[] y = new long[field.limbs];
    long[] side = new long[field.limbs];
    var unequal = new BitSet();
    for (int i = 0, at = 0; at < records.length; i++, at += 2 * width) {
      field.decode(x, 0, records, at);
      field.decode(y, 0, records, at + width);
      rightSide(side, x);
      field.square(y, 0, y, 0);
      unequal.set(i, !Arrays.equals(y, side));
    }
    return unequal;
  }

  @Override
  public byte[] rightSides(byte[] xs) {
    long[] x = new long[field.limbs];
    long[] side = new long[field.limbs];
    byte[] sides = new byte[xs.length];
    for (int at = 0; at < xs.length; at += width) {
      field.decode(x, 0, xs, at);
      rightSide(side, x);
      field.encode(sides, at, side, 0);
    }
    return sides;
  }

  private void rightSide(long[] side, long[] x) {
    field.square(side, 0, x, 0);
    field.add(side, 0, side, 0, a, 0);
    field.multiply(side, 0, side, 0, x, 0);
    field.add(side, 0, side, 0, b, 0);
  }
}
