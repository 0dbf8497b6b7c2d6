package org.scrutineer.internal.engine;

import java.math.BigInteger;

/** A kernel for residues. Unlike a point, a residue is costly to invert. */
public interface ModularKernel extends Kernel {
  /** Each base, which must be below the modulus, raised to one non-negative exponent. */
  byte[] powers(byte[] bases, BigInteger exponent);

  /** How many products this kernel computes in the time of one. */
  default int lanes() {
    return 1;
  }
}
