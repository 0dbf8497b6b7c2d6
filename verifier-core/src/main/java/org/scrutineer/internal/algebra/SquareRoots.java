package org.scrutineer.internal.algebra;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECFieldElement;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveEquation;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.ModularKernel;

/** Finds the y that belongs to an x. */
final class SquareRoots {
  // The last byte of a compressed record, whose y is still to be found.
  static final byte EVEN = 2;
  static final byte ODD = 3;

  private final BigInteger p;
  private final int width;
  private final CurveEquation equation;
  private final byte[] modulus;
  private final byte[] half;
  private final ModularKernel field;
  private final ECCurve reference;

  SquareRoots(Curve curve, CurveEquation equation, ECCurve reference, Engine engine) {
    this.p = curve.p();
    this.width = curve.coordinateBytes();
    this.equation = equation;
    this.modulus = FixedWidth.of(width, p);
    this.half = FixedWidth.of(width, p.shiftRight(1));
    this.field = engine.residues(p);
    this.reference = reference;
  }

  /** The points whose x is one of the draws modulo p, in order. Other draws are dropped. */
  byte[] pointsAt(List<BigInteger> draws, CurveGroup.Root root) {
    byte[] xs = FixedWidth.of(width, draws.stream().map(t -> t.mod(p)).toArray(BigInteger[]::new));
    // Half of the roots would be sought in vain. In vector lanes that costs less than asking first.
    if (field.lanes() == 1 || !p.testBit(1)) {
      xs = without(field.nonSquares(equation.rightSides(xs)), xs, width);
    }
    byte[] ys = rootsIfAny(equation.rightSides(xs));
    byte[] points = new byte[2 * xs.length];
    for (int at = 0; at < xs.length; at += width) {
      boolean flip = root == CurveGroup.Root.SMALLER && FixedWidth.compare(ys, at, half) > 0;
      System.arraycopy(xs, at, points, 2 * at, width);
      putRoot(ys, at, flip, points);
    }
    return without(equation.offCurve(points), points, 2 * width);
  }

  private static byte[] without(BitSet dropped, byte[] records, int recordBytes) {
    var kept = new ByteArrayOutputStream(records.length);
    for (int i = 0; i < records.length / recordBytes; i++) {
      if (!dropped.get(i)) {
        kept.write(records, i * recordBytes, recordBytes);
      }
    }
    return kept.toByteArray();
  }

  /** Fills in each y. Where there is none, the record is left to fail the curve's equation. */
  byte[] decompress(byte[] records) {
    int count = records.length / (2 * width);
    byte[] xs = new byte[count * width];
    for (int i = 0; i < count; i++) {
      if (equation.isReduced(records, 2 * i * width)) {
        System.arraycopy(records, 2 * i * width, xs, i * width, width);
      }
    }
    byte[] ys = rootsIfAny(equation.rightSides(xs));
    for (int i = 0; i < count; i++) {
      byte parity = records[(2 * i + 2) * width - 1];
      if (parity == EVEN || parity == ODD) {
        boolean odd = (ys[(i + 1) * width - 1] & 1) == 1;
        putRoot(ys, i * width, odd != (parity == ODD), records);
      }
    }
    return records;
  }

  /**
   * Copies the root at this offset, or its negative, to the y of its point. No true root is 0 in a
   * group of odd order, so a 0 becomes p, lest (0, 0) arise and pass for infinity.
   */
  private void putRoot(byte[] roots, int at, boolean negated, byte[] points) {
    System.arraycopy(roots, at, points, 2 * at + width, width);
    if (negated || FixedWidth.isZero(roots, at, width)) {
      FixedWidth.subtractFrom(modulus, points, 2 * at + width);
    }
  }

  /** A root of each square, and some other number for each non-square. */
  private byte[] rootsIfAny(byte[] values) {
    if (p.testBit(1)) {
      return field.powers(values, p.add(BigInteger.ONE).shiftRight(2));
    }
    byte[] roots = new byte[values.length];
    for (int i = 0; i < values.length / width; i++) {
      ECFieldElement root = reference.fromBigInteger(FixedWidth.get(values, i, width)).sqrt();
      FixedWidth.put(roots, i, width, root == null ? BigInteger.ZERO : root.toBigInteger());
    }
    return roots;
  }
}
