package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.math.ec.ECPoint;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;

/**
 * A group computed the slow way, by {@link BigInteger} or BouncyCastle, to hold engines against.
 */
interface Oracle<T> {
  Kernel kernel(FastEngine engine);

  T identity();

  T random(Random random);

  T times(T a, T b);

  T pow(T a, BigInteger exponent);

  byte[] record(T a);

  default T inverse(T a) {
    return pow(a, BigInteger.ONE.negate());
  }

  default byte[] records(List<T> elements) {
    var bytes = new ByteArrayOutputStream();
    elements.forEach(element -> bytes.writeBytes(record(element)));
    return bytes.toByteArray();
  }

  record Residues(BigInteger p) implements Oracle<BigInteger> {
    @Override
    public ModularKernel kernel(FastEngine engine) {
      return engine.kernel(p);
    }

    @Override
    public BigInteger identity() {
      return BigInteger.ONE;
    }

    @Override
    public BigInteger random(Random random) {
      return new BigInteger(p.bitLength() + 8, random).mod(p).max(BigInteger.ONE);
    }

    @Override
    public BigInteger times(BigInteger a, BigInteger b) {
      return a.multiply(b).mod(p);
    }

    @Override
    public BigInteger pow(BigInteger a, BigInteger exponent) {
      return a.modPow(exponent, p);
    }

    @Override
    public byte[] record(BigInteger a) {
      return FixedWidth.of(FixedWidth.bytesFor(p), a);
    }
  }

  record Points(Curve curve, X9ECParameters standard) implements Oracle<ECPoint> {
    static Points named(String name) {
      return new Points(Curve.named(name).orElseThrow(), Curve.standard(name).orElseThrow());
    }

    @Override
    public Kernel kernel(FastEngine engine) {
      return engine.kernel(curve());
    }

    @Override
    public ECPoint identity() {
      return standard.getCurve().getInfinity();
    }

    @Override
    public ECPoint random(Random random) {
      return standard.getG().multiply(new BigInteger(40, random));
    }

    @Override
    public ECPoint times(ECPoint a, ECPoint b) {
      return a.add(b);
    }

    @Override
    public ECPoint pow(ECPoint a, BigInteger exponent) {
      return a.multiply(exponent);
    }

    @Override
    public byte[] record(ECPoint a) {
      int width = curve().coordinateBytes();
      ECPoint affine = a.normalize();
      return a.isInfinity()
          ? new byte[2 * width]
          : FixedWidth.of(
              width, affine.getXCoord().toBigInteger(), affine.getYCoord().toBigInteger());
    }
  }
}
