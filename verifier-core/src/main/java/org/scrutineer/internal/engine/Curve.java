package org.scrutineer.internal.engine;

import java.math.BigInteger;
import java.util.Optional;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECCurve;
import org.scrutineer.internal.base.FixedWidth;

/**
 * The subgroup of prime order q on the curve y² = x³ + ax + b over the prime field of p. The curve
 * has {@code cofactor} times as many points, and b is not 0.
 */
public record Curve(
    String name, BigInteger p, BigInteger a, BigInteger b, BigInteger q, int cofactor) {
  /** The standard curve of this name, if it is over a prime field and has cofactor 1. */
  public static Optional<Curve> named(String name) {
    return standard(name)
        .filter(
            found ->
                found.getCurve() instanceof ECCurve.AbstractFp
                    && BigInteger.ONE.equals(found.getH()))
        .map(
            found ->
                new Curve(
                    name,
                    found.getCurve().getField().getCharacteristic(),
                    found.getCurve().getA().toBigInteger(),
                    found.getCurve().getB().toBigInteger(),
                    found.getN(),
                    1));
  }

  /** BouncyCastle's entry for this name. */
  public static Optional<X9ECParameters> standard(String name) {
    return Optional.ofNullable(CustomNamedCurves.getByName(name))
        .or(() -> Optional.ofNullable(ECNamedCurveTable.getByName(name)));
  }

  public int coordinateBytes() {
    return FixedWidth.bytesFor(p);
  }
}
