package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.util.BitSet;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.ModularArithmetic;

/** Residues on a kernel. */
final class FastResidues extends FastArithmetic implements ModularArithmetic {
  private final ModularKernel kernel;
  private final int width;
  private final byte[] modulus;
  private final boolean safePrime;

  FastResidues(ModularKernel kernel, BigInteger p, BigInteger q, Workers workers) {
    super(kernel, q, workers);
    this.kernel = kernel;
    width = FixedWidth.bytesFor(p);
    modulus = FixedWidth.of(width, p);
    safePrime = p.shiftRight(1).equals(q);
  }

  @Override
  public byte[] modPow(byte[] bases, BigInteger exponent) {
    return exponent.equals(BigInteger.TWO)
        ? bulk.multiply(bases, bases)
        : kernel.powers(bases, exponent);
  }

  @Override
  public BitSet nonSquares(byte[] records) {
    return kernel.nonSquares(records);
  }

  @Override
  public BitSet nonMembers(byte[] records, boolean exact) {
    var found = new BitSet();
    for (int at = 0; at < records.length; at += width) {
      found.set(
          at / width,
          FixedWidth.isZero(records, at, width) || FixedWidth.compare(records, at, modulus) >= 0);
    }
    byte[] units = withIdentityIn(found, records);
    found.or(
        exact
            ? outsideSubgroup(units)
            : new Subsets(bulk, width, this::outsideSubgroup, leastBatch()).outside(units));
    return found;
  }

  /** A Legendre symbol is so cheap that only lanes beat it. */
  private int leastBatch() {
    if (!safePrime) {
      return 2 * Subsets.COUNT;
    }
    return kernel.lanes() > 1 ? 6 * Subsets.COUNT : Integer.MAX_VALUE;
  }

  /** The exact test of units: x^q = 1, which for p = 2q + 1 means that x is a square. */
  private BitSet outsideSubgroup(byte[] units) {
    return safePrime ? kernel.nonSquares(units) : otherThanIdentity(kernel.powers(units, q));
  }
}
