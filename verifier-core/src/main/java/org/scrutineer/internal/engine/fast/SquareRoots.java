package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.math.ec.ECCurve;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveArithmetic;

/** Finds the y that belongs to an x. */
final class SquareRoots {
  private final Curve curve;
  private final BigInteger p;
  private final int width;
  private final CurveEquation equation;
  private final ModularKernel field;

  SquareRoots(Curve curve, CurveEquation equation, ModularKernel field) {
    this.curve = curve;
    this.p = curve.p();
    this.width = curve.coordinateBytes();
    this.equation = equation;
    this.field = field;
  }

  /** See {@link CurveArithmetic#pointsAt}. */
  byte[] pointsAt(byte[] numbers, CurveArithmetic.Root root) {
    Optional<byte[]> atOnce =
        p.testBit(1) ? equation.lift(numbers, rootExponent()) : Optional.empty();
    byte[] points = atOnce.orElseGet(() -> liftSquares(numbers));
    byte[] modulus = FixedWidth.of(width, p);
    byte[] half = FixedWidth.of(width, p.shiftRight(1));
    for (int y = width; y < points.length; y += 2 * width) {
      boolean negated =
          switch (root) {
            case EVEN -> (points[y + width - 1] & 1) == 1;
            case SMALLER -> FixedWidth.compare(points, y, half) > 0;
            case POWER -> false;
          };
      if (FixedWidth.isZero(points, y, width)) {
        Arrays.fill(points, y - width, y + width, (byte) 0xff);
      } else if (negated) {
        FixedWidth.subtractFrom(modulus, points, y);
      }
    }
    return points;
  }

  /** Like {@link CurveEquation#lift}, with a root only of each square. */
  private byte[] liftSquares(byte[] numbers) {
    BigInteger[] reduced = FixedWidth.all(numbers, 2 * width);
    Arrays.setAll(reduced, i -> reduced[i].mod(p));
    byte[] xs = FixedWidth.of(width, reduced);
    byte[] sides = equation.rightSides(xs);
    BitSet none = field.nonSquares(sides);
    int[] rows = IntStream.range(0, reduced.length).filter(i -> !none.get(i)).toArray();
    var squares = ByteBuffer.allocate(rows.length * width);
    Arrays.stream(rows).forEach(row -> squares.put(sides, row * width, width));
    byte[] ys = rootsOf(squares.array());
    byte[] points = new byte[numbers.length];
    for (int i = 0; i < rows.length; i++) {
      System.arraycopy(xs, rows[i] * width, points, 2 * rows[i] * width, width);
      System.arraycopy(ys, i * width, points, (2 * rows[i] + 1) * width, width);
    }
    return points;
  }

  private BigInteger rootExponent() {
    return p.add(BigInteger.ONE).shiftRight(2);
  }

  private byte[] rootsOf(byte[] squares) {
    if (p.testBit(1)) {
      return field.powers(squares, rootExponent());
    }
    ECCurve law =
        Curve.standard(curve.name())
            .map(X9ECParameters::getCurve)
            .orElseGet(() -> new ECCurve.Fp(p, curve.a(), curve.b(), null, null));
    BigInteger[] roots = FixedWidth.all(squares, width);
    Arrays.setAll(roots, i -> law.fromBigInteger(roots[i]).sqrt().toBigInteger());
    return FixedWidth.of(width, roots);
  }
}
