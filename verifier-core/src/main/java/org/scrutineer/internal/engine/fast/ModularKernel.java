package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.util.BitSet;

/** A kernel for residues. Unlike a point, a residue is costly to invert. */
public interface ModularKernel extends Kernel {
  /** Each base, which must be below the modulus, raised to one non-negative exponent. */
  byte[] powers(byte[] bases, BigInteger exponent);

  /** For a prime modulus: the records, each below it, that are 0 or have no square root. */
  BitSet nonSquares(byte[] records);

  /** How many products this kernel computes in the time of one. */
  default int lanes() {
    return 1;
  }
}
