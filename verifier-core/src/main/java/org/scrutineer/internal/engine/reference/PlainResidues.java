package org.scrutineer.internal.engine.reference;

import java.math.BigInteger;
import java.util.BitSet;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.ModularArithmetic;

/** Residues as {@link BigInteger}s. */
final class PlainResidues extends PlainArithmetic<BigInteger> implements ModularArithmetic {
  private final BigInteger p;

  PlainResidues(BigInteger p, BigInteger q, Workers workers) {
    super(q, FixedWidth.bytesFor(p), workers);
    this.p = p;
  }

  @Override
  BigInteger one() {
    return BigInteger.ONE;
  }

  @Override
  BigInteger times(BigInteger a, BigInteger b) {
    return a.multiply(b).mod(p);
  }

  @Override
  BigInteger inverse(BigInteger a) {
    return a.modInverse(p);
  }

  @Override
  BigInteger pow(BigInteger a, BigInteger exponent) {
    return a.modPow(exponent, p);
  }

  /** For p = 2q + 1 the members are the squares. */
  @Override
  boolean isMember(byte[] record) {
    BigInteger x = decode(record);
    if (x.compareTo(p) >= 0) {
      return false;
    }
    return p.shiftRight(1).equals(q) ? Squares.isSquare(x, p) : pow(x, q).equals(one());
  }

  @Override
  BigInteger decode(byte[] record) {
    return new BigInteger(1, record);
  }

  @Override
  byte[] encode(BigInteger a) {
    return FixedWidth.of(FixedWidth.bytesFor(p), a);
  }

  @Override
  public byte[] modPow(byte[] bases, BigInteger exponent) {
    return powers(bases, exponent);
  }

  @Override
  public BitSet nonSquares(byte[] records) {
    var found = new BitSet();
    for (int i = 0; i < count(records); i++) {
      found.set(i, !Squares.isSquare(get(records, i), p));
    }
    return found;
  }
}
