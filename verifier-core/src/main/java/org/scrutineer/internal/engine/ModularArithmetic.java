package org.scrutineer.internal.engine;

import java.math.BigInteger;
import java.util.BitSet;

/** The arithmetic of residues. These methods take any numbers below the modulus. */
public interface ModularArithmetic extends Arithmetic {
  /** Each base to an exponent that is not negative. The modulus need not be prime. */
  byte[] modPow(byte[] bases, BigInteger exponent);

  /** The records that are 0 or have no square root. */
  BitSet nonSquares(byte[] records);
}
