package org.scrutineer.internal.engine;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.scrutineer.internal.base.FixedWidth;

/**
 * A group computed the slow way, by {@link BigInteger} or BouncyCastle, to hold engines against.
 */
interface Reference<T> {
  Kernel kernel(Engine engine);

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

  record Residues(BigInteger p) implements Reference<BigInteger> {
    @Override
    public ModularKernel kernel(Engine engine) {
      return engine.residues(p);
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

  record Points(X9ECParameters standard) implements Reference<ECPoint> {
    static Points named(String name) {
      X9ECParameters custom = CustomNamedCurves.getByName(name);
      return new Points(custom == null ? ECNamedCurveTable.getByName(name) : custom);
    }

    Curve curve() {
      ECCurve law = standard.getCurve();
      return new Curve(
          law.getField().getCharacteristic(), law.getA().toBigInteger(), law.getB().toBigInteger());
    }

    @Override
    public Kernel kernel(Engine engine) {
      return engine.points(curve());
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
