package org.scrutineer.internal.engine;

import java.math.BigInteger;
import org.scrutineer.internal.base.Workers;

/** A source of arithmetic. Every engine computes the same values; only speed differs. */
public interface Engine {
  /** The name that {@code --engine} takes. */
  String name();

  /** Whether a run on this engine must test every row and element singly, with no random batch. */
  default boolean isExact() {
    return false;
  }

  /** The subgroup of order q modulo p, which is odd and above 1. */
  ModularArithmetic residues(BigInteger p, BigInteger q, Workers workers);

  CurveArithmetic points(Curve curve, Workers workers);

  /**
   * Tests an odd number above 1, which an adversary may have chosen. It errs with probability below
   * 2^-128.
   */
  boolean isPrime(BigInteger n, Workers workers);
}
