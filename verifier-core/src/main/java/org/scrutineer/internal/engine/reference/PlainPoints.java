package org.scrutineer.internal.engine.reference;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.math.ec.ECAlgorithms;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveArithmetic;

/** Points as BouncyCastle's. */
final class PlainPoints extends PlainArithmetic<ECPoint> implements CurveArithmetic {
  private final Curve curve;
  private final BigInteger p;
  private final int width;
  private final ECCurve law;

  PlainPoints(Curve curve, Workers workers) {
    super(curve.q(), 2 * curve.coordinateBytes(), workers);
    this.curve = curve;
    p = curve.p();
    width = curve.coordinateBytes();
    law =
        Curve.standard(curve.name())
            .map(X9ECParameters::getCurve)
            .orElseGet(
                () ->
                    new ECCurve.Fp(
                        curve.p(),
                        curve.a(),
                        curve.b(),
                        curve.q(),
                        BigInteger.valueOf(curve.cofactor())));
  }

  @Override
  ECPoint one() {
    return law.getInfinity();
  }

  @Override
  ECPoint times(ECPoint a, ECPoint b) {
    return a.add(b);
  }

  @Override
  ECPoint inverse(ECPoint a) {
    return a.negate();
  }

  /** Doubles and adds. Unlike {@link ECPoint#multiply}, it assumes nothing of the point's order. */
  @Override
  ECPoint pow(ECPoint a, BigInteger exponent) {
    return ECAlgorithms.referenceMultiply(a, exponent);
  }

  @Override
  boolean isMember(byte[] record) {
    BigInteger x = FixedWidth.get(record, 0, width);
    BigInteger y = FixedWidth.get(record, 1, width);
    if (x.signum() == 0 && y.signum() == 0) {
      return true;
    }
    return x.compareTo(p) < 0
        && y.compareTo(p) < 0
        && y.pow(2).mod(p).equals(rightSide(x))
        && (curve.cofactor() == 1 || pow(decode(record), q).isInfinity());
  }

  @Override
  public byte[] pointsAt(byte[] numbers, Root root) {
    var records = new ByteArrayOutputStream();
    for (BigInteger number : FixedWidth.all(numbers, 2 * width)) {
      records.writeBytes(pointAt(number.mod(p), root));
    }
    return records.toByteArray();
  }

  private byte[] pointAt(BigInteger x, Root root) {
    if (!Squares.isSquare(rightSide(x), p)) {
      return FixedWidth.allOnes(2 * width);
    }
    BigInteger y = Squares.root(rightSide(x), p);
    BigInteger other = p.subtract(y);
    BigInteger chosen =
        switch (root) {
          case EVEN -> y.testBit(0) ? other : y;
          case SMALLER -> y.min(other);
          case POWER -> y;
        };
    return FixedWidth.of(width, x, chosen);
  }

  private BigInteger rightSide(BigInteger x) {
    return x.pow(3).add(curve.a().multiply(x)).add(curve.b()).mod(p);
  }

  @Override
  ECPoint decode(byte[] record) {
    return FixedWidth.isZero(record, 0, record.length)
        ? one()
        : law.createPoint(FixedWidth.get(record, 0, width), FixedWidth.get(record, 1, width));
  }

  @Override
  byte[] encode(ECPoint a) {
    if (a.isInfinity()) {
      return new byte[2 * width];
    }
    ECPoint affine = a.normalize();
    return FixedWidth.of(
        width, affine.getAffineXCoord().toBigInteger(), affine.getAffineYCoord().toBigInteger());
  }
}
